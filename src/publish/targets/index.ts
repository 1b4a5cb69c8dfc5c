import type { Target } from '../target'
import { bundle } from './bundle'
import { csv } from './csv'
import { feed } from './feed'
import { html } from './html'
import type { TargetName } from './names'
import { pdf } from './pdf'
import { svg } from './svg'

export const TARGETS: Readonly<Record<TargetName, Target>> = { pdf, svg, bundle, csv, feed, html }
