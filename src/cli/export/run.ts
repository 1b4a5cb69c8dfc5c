import { basename, extname } from 'node:path'
import { InputError, message } from '@/core/messages'
import { finish } from '@/core/work'
import { readAnswers } from '@/documents/answers'
import { withAnswers } from '@/documents/read-bundle'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readEarlierFiles } from '@/node/earlier-files'
import { environmentLocale } from '@/node/locale'
import { readResource } from '@/node/resources'
import { proveShared, type Proof } from '@/publish/edition'
import { lacksGlyphs, stopsExport } from '@/publish/findings'
import { readSource, type Source } from '@/publish/source'
import { makeExport, type Exported } from '@/publish/target'
import { TARGETS } from '@/publish/targets'
import { readWith } from '../read-file'
import type { ProcessShell } from '../shell'
import { failureLine, jobsToVerify } from '../verifying'
import { OUTLETS, type ExportFlags } from './outlets'

export async function runExport(shell: ProcessShell, file: string, flags: ExportFlags): Promise<void> {
  const outlet = OUTLETS[flags.to]
  const source = await sourceOf(shell, file, flags)
  const { options, ...destination } = outlet.plan(flags, source)
  const folder = 'folder' in destination ? destination.folder : undefined
  const holdsSource = 'holdsSource' in destination && destination.holdsSource && source.from === 'bundle'
  const outputs = ('paths' in destination ? destination.paths : []).map((path, at, all) => ({
    path,
    standsInFor: holdsSource && at === all.length - 1 ? file : undefined,
  }))
  await shell.checkOutputs(...outputs)
  const earlier = folder === undefined ? undefined : await readEarlierFiles(folder)

  const proof = await proveShared(source, (entries, work) =>
    shell.inParallel(entries, jobsToVerify(entries.length), work),
  )
  const {
    title = source.header.title,
    author = source.header.authors,
    edition = source.header.version,
  } = flags
  const order = {
    header: { ...source.header, title, authors: author, version: edition },
    options,
    draft: flags.draft,
  }
  const context = { assets: new AssetStore(readResource), locale: environmentLocale(), earlier }
  const exported = shell.withProgress((report) =>
    makeExport(TARGETS[flags.to], proof, order, { ...context, report }),
  )
  tell(shell, proof, exported, flags)
  if (stopsExport(exported.findings)) {
    shell.setStatus(1)
    return
  }

  const { files, remove, count } = exported
  if (folder !== undefined) await shell.writeFolder(folder, files, remove)
  for (const [at, { path, standsInFor }] of outputs.entries())
    await shell.writeFile(path, files[at].content, { standsInFor })
  if (outlet.done && flags.output !== '-')
    shell.note(shell.t(outlet.done({ count, file: flags.output, folder: folder ?? '' })))
}

async function sourceOf(shell: ProcessShell, file: string, { answersFrom }: ExportFlags): Promise<Source> {
  const source = await readWith(shell, file, (text) => {
    const read = finish(readSource(kinds, text, basename(file, extname(file))))
    const broken = read.unreadable?.at(0)
    if (broken)
      throw new InputError(message('place', { place: broken.title ?? broken.id, detail: broken.error }))
    return read
  })
  return answersFrom === undefined
    ? source
    : readWith(shell, answersFrom, (text) => withAnswers(kinds, source, readAnswers(text)))
}

function tell(
  shell: ProcessShell,
  proof: Proof,
  { findings, withheld }: Exported,
  { to, draft }: ExportFlags,
): void {
  const { t } = shell
  for (const { id, title, failures } of draft ? proof.withheld.pages : withheld) {
    for (const failure of failures) shell.note(failureLine(title ? `${id} (${title})` : id, failure, t))
  }
  for (const finding of findings) shell.note(t(finding.message))
  if (!stopsExport(findings)) return
  if (lacksGlyphs(findings)) shell.note(t('print-cli-substitute'))
  if (withheld.length === 0) shell.note(t(to === 'feed' ? 'feed-not-written' : 'print-cli-stopped'))
  else if (TARGETS[to].use === 'pages') shell.note(t('export-cli-try-draft'))
}
