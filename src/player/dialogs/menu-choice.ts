export type MenuChoice = 'retry' | 'new' | 'rules' | 'lesson' | 'save' | 'load' | 'report'
