import type { Attachment } from '@/documents/project'
import { ProcessRunner } from './process-runner'
import { useProject } from '../project/store'

const attachments = (): readonly Attachment[] => useProject().project.attachments

export const analysisRunner = new ProcessRunner('analysis', attachments)
export const backgroundRunner = new ProcessRunner('background', attachments)
export const spareRunner = new ProcessRunner('spare', attachments)
/** Nothing else may run here, or it would be counted in the lab's timings. */
export const labRunner = new ProcessRunner('lab', attachments)
