export { wordSourcesSchema, type WordSources } from '../../rules/word-sources'
export { hashOfWords, loadWords, type WordBank } from './bank'
