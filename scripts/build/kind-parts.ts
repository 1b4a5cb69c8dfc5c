import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { parseSync, Visitor, type Plugin } from 'vite'

interface Imported {
  readonly name: string
  readonly path: string
}

/**
 * Makes `@/kinds/registry?PART` a module with that part of every kind and nothing else of their manifests. So the
 * web player gets no generator, the command line no Vue, and Electron's main process no engine.
 */
export function kindParts(): Plugin {
  return {
    name: 'kind-parts',
    enforce: 'pre',
    load: {
      filter: { id: /\/src\/kinds\/registry\.ts\?\w+$/ },
      handler(id) {
        const [registry, part] = id.split('?')
        const kinds = membersOf(registry)
        const imports = Array.from(kinds, ([kind, { path }]) => {
          const manifest = `${path}.ts`
          this.addWatchFile(manifest)
          const found = membersOf(manifest).get(part)
          if (!found) throw new Error(`${manifest} has no part named ${part}`)
          return `import { ${found.name} as ${kind} } from ${JSON.stringify(found.path)}`
        })
        return [...imports, `export default { ${[...kinds.keys()].join(', ')} }`].join('\n')
      },
    },
  }
}

/** Where each member of the file's one object is imported from. */
function membersOf(file: string): Map<string, Imported> {
  const imports = new Map<string, Imported>()
  const members = new Map<string, Imported>()
  new Visitor({
    ImportDeclaration({ source, specifiers }) {
      for (const specifier of specifiers) {
        if (specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue
        const path = resolve(dirname(file), source.value)
        imports.set(specifier.local.name, { name: specifier.imported.name, path })
      }
    },
    Property({ key, value }) {
      const imported = value.type === 'Identifier' && imports.get(value.name)
      if (!imported || key.type !== 'Identifier') throw new Error(`${file} may list only imported names`)
      members.set(key.name, imported)
    },
  }).visit(parseSync(file, readFileSync(file, 'utf8')).program)
  return members
}
