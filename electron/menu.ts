import type { MenuItemConstructorOptions as Item } from 'electron'
import { LOCALES, type Translate } from '@/core/messages/translator'
import { THEMES, type Notice, type Settings } from '@/bridge/requests'
import { COMMAND_GROUPS, SHORTCUTS, type Command } from '@/bridge/commands'
import { outlines } from '@/kinds/outlines'

export interface MenuContext {
  readonly t: Translate
  readonly settings: Settings
  readonly notify: (notice: Notice) => void
  readonly updateSettings: (change: Partial<Settings>) => void
}

const SEPARATOR: Item = { type: 'separator' }
const IS_MAC = process.platform === 'darwin'

export function menuTemplate(context: MenuContext): Item[] {
  const { t, notify } = context
  const command = (id: Command): Item => ({
    id,
    label: t(`command-${id}`),
    accelerator: SHORTCUTS[id]?.[0],
    click: () => notify({ type: 'command', command: id }),
  })
  const role = (name: NonNullable<Item['role']>): Item => ({ role: name, label: t(`menu-role-${name}`) })
  const newPuzzles = outlines.map(({ id }): Item => ({
    id: `new-${id}`,
    label: t(`${id}-name`),
    click: () => notify({ type: 'new-puzzle', kind: id }),
  }))

  return [
    ...(IS_MAC ? [{ role: 'appMenu' } satisfies Item] : []),
    {
      label: t('menu-file'),
      submenu: [
        command('new-project'),
        command('open'),
        recentMenu(context),
        command('open-report'),
        command('paste-report'),
        SEPARATOR,
        command('save'),
        command('save-as'),
        command('export'),
        command('export-puzzle'),
        ...(IS_MAC ? [] : [SEPARATOR, command('close')]),
      ],
    },
    {
      label: t('menu-edit'),
      submenu: [
        command('undo'),
        command('redo'),
        SEPARATOR,
        role('cut'),
        role('copy'),
        role('paste'),
        role('selectAll'),
      ],
    },
    {
      label: t('menu-puzzle'),
      submenu: [
        { label: t('menu-add'), submenu: newPuzzles },
        command('duplicate-puzzle'),
        command('delete-puzzle'),
        SEPARATOR,
        command('generate'),
        command('generate-another'),
        SEPARATOR,
        command('previous-step'),
        command('next-step'),
      ],
    },
    {
      label: t('menu-view'),
      submenu: [
        command('palette'),
        SEPARATOR,
        ...COMMAND_GROUPS.workspace.map(command),
        SEPARATOR,
        ...preferenceMenus(context),
        SEPARATOR,
        command('zoom-in'),
        command('zoom-out'),
        command('zoom-reset'),
        role('togglefullscreen'),
      ],
    },
    { label: t('menu-help'), submenu: [command('shortcuts'), command('about')] },
  ]
}

function recentMenu({ t, settings, notify, updateSettings }: MenuContext): Item {
  // A single ampersand would mark an access key.
  const files = settings.recent.map((path): Item => ({
    label: path.replaceAll('&', '&&'),
    click: () => notify({ type: 'open', path }),
  }))
  const clear: Item = { label: t('menu-clear-recent'), click: () => updateSettings({ recent: [] }) }
  return {
    id: 'recent',
    label: t('menu-recent'),
    enabled: files.length > 0,
    submenu: [...files, SEPARATOR, clear],
  }
}

function preferenceMenus({ t, settings, updateSettings }: MenuContext): Item[] {
  const choice = (id: string, checked: boolean, change: Partial<Settings>): Item => ({
    id,
    type: 'radio',
    label: t(id),
    checked,
    click: () => updateSettings(change),
  })
  return [
    {
      label: t('preference-theme'),
      submenu: THEMES.map((theme) => choice(`theme-${theme}`, theme === settings.theme, { theme })),
    },
    {
      label: t('preference-language'),
      submenu: LOCALES.map((locale) => choice(`language-${locale}`, locale === settings.locale, { locale })),
    },
  ]
}
