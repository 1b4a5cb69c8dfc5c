// What `import … from 'gridwright/node'` gives: the one thing that needs a disk.

import type { Assets } from '@/core/assets'
import { AssetStore } from '@/host/assets'
import { readResource } from '@/node/resources'

/** The package's own word list, which generating and verifying word crosswords need. */
export const packageAssets: Assets = new AssetStore(readResource)
