import { canonicalJson } from '@/core/hash'
import type { AnyParams, Kind } from '@/core/kind'
import { sidesOf, sizeText } from '@/core/kind/quota'
import type { PlanLine } from '@/documents/plan'
import type { Attachment } from '@/documents/project'
import { FILE_PREFIX } from '@/batch/quotas'
import { isObject } from '@/documents/parsing/json'

const FIRST_COUNT = 10

/** A line that asks for puzzles with these settings. It spells out only those that are not the usual ones. */
export function lineFor(kind: Kind, params: AnyParams, attachments: readonly Attachment[] = []): PlanLine {
  const { size, theme, locale } = kind.quota.askedBy(params)
  const sized = kind.quota.sized(...(sidesOf(size) ?? [0, 0])) ?? {}
  const listed = [
    'difficulty',
    ...Object.keys(sized),
    ...(theme ? ['theme'] : []),
    ...(locale ? ['locale'] : []),
  ]
  const usual = kind.schemas.params.parse({})
  const others = Object.entries(params).filter(
    ([name, value]) =>
      !listed.includes(name) && canonicalJson(value) !== canonicalJson(Reflect.get(usual, name)),
  )
  const settings: unknown = JSON.parse(JSON.stringify(Object.fromEntries(others)), (_key, value: unknown) => {
    const attachment = attachments.find(({ hash }) => hash === value)
    return attachment ? FILE_PREFIX + attachment.name : value
  })
  return {
    kind: kind.id,
    count: FIRST_COUNT,
    sizes: [size],
    levels: params.difficulty ? [params.difficulty] : [],
    themes: theme ? [theme] : [],
    locales: locale ? [locale] : [],
    settings: isObject(settings) ? settings : {},
  }
}

export function attachmentsUsedBy(params: unknown, attachments: readonly Attachment[]): Attachment[] {
  const text = canonicalJson(params)
  return attachments.filter(({ hash }) => text.includes(hash))
}

/** `7`, `7x7` and `7×7` are one size. */
export function plainSize(size: string): string {
  const sides = sidesOf(size)
  return sides ? sizeText(...sides) : size
}
