import { dirname, posix, relative, resolve, sep } from 'node:path'
import ts from 'typescript'
import type { Plugin } from 'vite'

const FOLDER = 'types'

/**
 * Emits a declaration file for each module that the entries' types reach, and no other. The libraries are
 * bundled and so are not installed beside the package: their declarations are copied too. Every import becomes
 * a relative one with an extension, which any consumer can resolve.
 */
export function declarations(entries: readonly string[]): Plugin {
  return {
    name: 'declarations',
    generateBundle() {
      const options = compilerOptions()
      const host = { ...ts.createCompilerHost(options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone }
      const program = ts.createProgram([...entries, 'node_modules/vite/client.d.ts'], options, host)
      const reached = new Set(entries.map((entry) => resolve(entry)))
      for (const file of reached) {
        let source = declarationOf(program, file)
        for (const { text: fileName, end } of specifiersIn(source).toReversed()) {
          const { resolvedModule } = ts.resolveModuleName(fileName, file, options, ts.sys)
          if (!resolvedModule) throw new Error(`The types of ${file} need ${fileName}, which has none`)
          const imported = resolve(resolvedModule.resolvedFileName)
          reached.add(imported)
          const path = posix.relative(posix.dirname(stemOf(file)), stemOf(imported))
          const specifier = `${path.startsWith('../') ? '' : './'}${path}.${formatOf(imported)}js`
          source = source.slice(0, end - 1 - fileName.length) + specifier + source.slice(end - 1)
        }
        this.emitFile({ type: 'asset', fileName: `${stemOf(file)}.d.${formatOf(file)}ts`, source })
      }
    },
  }
}

/** The quoted names of the modules that a declaration imports, in order. */
function specifiersIn(declaration: string): ts.StringLiteral[] {
  const found: ts.StringLiteral[] = []
  function visit(node: ts.Node): void {
    const isStatement = ts.isImportDeclaration(node) || ts.isExportDeclaration(node)
    const type = ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument) ? node.argument : undefined
    const specifier = isStatement ? node.moduleSpecifier : type?.literal
    if (specifier && ts.isStringLiteral(specifier)) found.push(specifier)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile('module.d.ts', declaration, ts.ScriptTarget.Latest))
  return found
}

function compilerOptions(): ts.CompilerOptions {
  const path = resolve('tsconfig.json')
  const config: unknown = ts.readConfigFile(path, (name) => ts.sys.readFile(name)).config
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path))
  // The type checker has its own run. Without checking, only the types that are exported get worked out.
  return { ...options, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true, types: [] }
}

function declarationOf(program: ts.Program, file: string): string {
  const source = program.getSourceFile(file)
  if (!source) throw new Error(`${file} is not part of the program`)
  if (source.isDeclarationFile) return source.text
  let text: string | undefined
  const { diagnostics } = program.emit(source, (_name, emitted) => (text = emitted), undefined, true)
  if (text !== undefined && diagnostics.length === 0) return text
  const faults = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
  throw new Error(`${file} has no declaration: ${faults.join('\n')}`)
}

/** The `c` or `m` of an extension that fixes a file's module format. */
function formatOf(file: string): string {
  return /\.([cm])ts$/.exec(file)?.[1] ?? ''
}

/** Where a module's declaration goes, without an extension. */
function stemOf(file: string): string {
  const inLibrary = file.split(`${sep}node_modules${sep}`).slice(1).at(-1)
  const path = inLibrary === undefined ? relative('src', file) : `vendor${sep}${inLibrary}`
  return posix.join(FOLDER, ...path.replace(/(\.d)?\.[cm]?ts$/, '').split(sep))
}
