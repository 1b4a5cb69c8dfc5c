import type { Command } from 'commander'
import { kinds } from '@/kinds'
import { cliOf } from '../kind-clis'
import type { ProcessShell } from '../shell'
import { addBatch } from './batch'
import { addCheck } from './check'
import { addCompare } from './compare'
import { addConvert } from './convert'
import { addExplain } from './explain'
import { addExport } from './export'
import { addGenerate } from './generate'
import { addReplay } from './replay'
import { addReview } from './review'
import { addSelftest } from './selftest'
import { addStudio } from './studio'
import { addVerify } from './verify'

export function addCommands(program: Command, shell: ProcessShell): void {
  addStudio(program, shell)
  addGenerate(program, shell)
  addBatch(program, shell)
  addCheck(program, shell)
  addExplain(program, shell)
  addReview(program, shell)
  addReplay(program, shell)
  addConvert(program, shell)
  addExport(program, shell)
  addVerify(program, shell)
  addCompare(program, shell)
  addSelftest(program, shell)
  for (const kind of kinds) cliOf(kind).addCommands?.(program, shell)
}
