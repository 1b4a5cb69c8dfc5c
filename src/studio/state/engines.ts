import type { Attachment } from '@/documents/project'
import { EngineLink } from '../engine-link'
import { useProject } from './project'

const attachments = (): readonly Attachment[] => useProject().project.attachments

export const analysisEngine = new EngineLink('analysis', attachments)
export const backgroundEngine = new EngineLink('background', attachments)
export const spareEngine = new EngineLink('spare', attachments)
/** Nothing else may run here, or it would be counted in the lab's timings. */
export const labEngine = new EngineLink('lab', attachments)
