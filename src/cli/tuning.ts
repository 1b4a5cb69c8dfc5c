// Settings for a short-lived process. This is imported first, since a schema reads its setting as it is made.

import { createHash } from 'node:crypto'
import { config } from 'zod'
import { hashWith } from '@/core/hash'

// Compiling a parser for each schema is a tenth of a short run, and saves a long one no more than that.
config({ jitless: true })
hashWith(() => createHash('sha256'))
