import { defineConfig } from '@playwright/test'
import config from './playwright.config'

// Installs the last commit by its git URL. That takes a whole install and build, so it is not part of `npm test`.
export default defineConfig({ ...config, testMatch: 'installed.spec.ts', metadata: { installFrom: 'git' } })
