import { writeFileSync } from 'node:fs'
import { compileKernels, KERNELS_FILE } from './compile'

writeFileSync(KERNELS_FILE, compileKernels())
