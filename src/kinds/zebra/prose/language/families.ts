import { CALENDAR_NAMES } from './numbers'

const PEOPLES = `
english/englishman/englishwoman/england/brit/british/briton/britain/uk/ingles/inglesa/inglaterra/britanico/britanica
swede/swedish/sweden/sueco/sueca/suecia dane/danish/denmark/danes/danesa/dinamarca
norwegian/norway/noruego/noruega german/germany/aleman/alemana/alemania finn/finnish/finland/finlandes/finlandesa/finlandia
spaniard/spanish/spain/espanol/espanola/espana french/frenchman/frenchwoman/france/frances/francesa/francia
italian/italy/italiano/italiana/italia dutch/dutchman/dutchwoman/netherlands/holland/holandes/holandesa/holanda
irish/irishman/irishwoman/ireland/irlandes/irlandesa/irlanda scot/scottish/scotsman/scotland/escoces/escocesa/escocia
welsh/welshman/wales pole/polish/poland/polaco/polaca/polonia swiss/switzerland/suizo/suiza
greek/greece/griego/griega/grecia turk/turkish/turco/turca/turquia portuguese/portugal/portugues/portuguesa
belgian/belgium/belga/belgica austrian/austria/austriaco/austriaca hungarian/hungary/hungaro/hungara/hungria
icelander/icelandic/iceland/islandes/islandesa/islandia croat/croatian/croatia serb/serbian/serbia
ukrainian/ukranian/ukraine/ucraniano/ucraniana/ucrania russian/russia/ruso/rusa/rusia
japanese/japan/japones/japonesa/japon chinese/china/chino korean/korea/coreano/coreana/corea
indian/india/indio thai/thailand vietnamese/vietnam israeli/israel egyptian/egypt/egipcio/egipcia/egipto
kenyan/kenya nigerian/nigeria moroccan/morocco/marroqui/marruecos australian/australia/australiano/australiana
american/america/usa/estadounidense canadian/canada/canadiense mexican/mexico/mexicano/mexicana
brazilian/brazil/brasileno/brasilena/brasil argentine/argentinian/argentina/argentino
peruvian/peru/peruano/peruana chilean/chile/chileno/chilena colombian/colombia/colombiano/colombiana cuban/cuba/cubano/cubana`

const SPELLINGS = `gray/grey beer/bier blond/blonde mouse/mice goose/geese child/children doughnut/donut
scifi/sciencefiction bike/bicycle/cycling/cyclist tv/television math/maths/mathematics noon/midday/mediodia`

const FAMILIES = new Map(
  `${PEOPLES} ${SPELLINGS} ${CALENDAR_NAMES}`
    .trim()
    .split(/\s+/)
    .map((family) => family.split('/'))
    .flatMap((family) => family.map((word): [string, string[]] => [word, family])),
)

/** Other words for the same thing: "Swedish" for "Swede", "January" for "jan". */
export function relativesOf(key: string): readonly string[] {
  return FAMILIES.get(key) ?? []
}
