import { LOCALES } from '@/core/translator'
import { THEMES } from '@/host/bridge'
import { groupOf, SHORTCUTS } from '@/host/commands'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '../kit/i18n'
import { useCommands } from '../state/commands'
import { useFiles } from '../state/files'
import { useProject } from '../state/project'
import { fallbackTitleOf } from '../state/puzzles'
import { useSettings } from '../state/settings'
import { useView } from '../state/view'

export interface PaletteEntry {
  readonly label: string
  /** What sort of thing it is. */
  readonly group: string
  readonly shortcut?: string
  run(): unknown
}

/** All that the user can do just now. */
export function paletteEntries(): PaletteEntry[] {
  const commands = useCommands()
  const store = useProject()
  const settings = useSettings()
  const view = useView()

  function goTo(id: string): void {
    store.select(id)
    if (view.workspace !== 'play') view.workspace = 'design'
  }

  return [
    ...commands.enabled
      .filter((command) => command !== 'palette')
      .map((command) => ({
        label: t(`command-${command}`),
        group: t(`command-group-${groupOf(command)}`),
        shortcut: SHORTCUTS[command]?.[0],
        run: () => commands.run(command),
      })),
    ...kinds.map((kind) => ({
      label: t(`${kind.id}-name`),
      group: t('palette-new'),
      run: () => commands.addBlank(kind),
    })),
    ...store.project.puzzles.map((puzzle) => ({
      label: puzzle.title || t(fallbackTitleOf(puzzle)),
      group: t('palette-go-to'),
      run: () => goTo(puzzle.id),
    })),
    ...kinds.flatMap((kind) =>
      kind.samples(interfaceLocale()).map(({ title, draft }) => ({
        label: t(title),
        group: t('palette-sample'),
        run: () => commands.startPuzzle(kind, draft, t(title)),
      })),
    ),
    ...settings.current.recent.map((path) => ({
      label: path.replace(/^.*[\\/]/, ''),
      group: t('palette-recent'),
      run: () => useFiles().openPath(path),
    })),
    ...THEMES.map((theme) => ({
      label: t(`theme-${theme}`),
      group: t('palette-theme'),
      run: () => settings.prefer({ theme }),
    })),
    ...LOCALES.map((locale) => ({
      label: t(`language-${locale}`),
      group: t('preference-language'),
      run: () => settings.prefer({ locale }),
    })),
  ]
}
