import { LOCALES } from '@/core/messages/translator'
import { THEMES } from '@/bridge/requests'
import { groupOf, SHORTCUTS } from '@/bridge/commands'
import { kinds } from '@/kinds'
import { interfaceLocale, t } from '../../widgets/i18n'
import { useCommands } from '../commands'
import { useFiles } from '../../project/files'
import { useProject } from '../../project/store'
import { fallbackTitleOf } from '../../project/puzzles'
import { useSettings } from '../settings'
import { useView } from '../view'

export interface PaletteItem {
  readonly label: string
  /** What sort of thing it is. */
  readonly group: string
  readonly shortcut?: string
  run(): unknown
}

/** All that the user can do just now. */
export function paletteEntries(): PaletteItem[] {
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
