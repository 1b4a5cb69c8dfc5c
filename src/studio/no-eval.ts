import { z } from 'zod'

// Imported before any schema is made: zod would otherwise try to compile code, which the page's policy forbids.
z.config({ jitless: true })
