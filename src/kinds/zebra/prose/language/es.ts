import type { Vocabulary } from './vocabulary'

/** An adjective in both genders and numbers, from its stem. */
function agreeing(stems: string): string {
  const forms = stems.split(' ').flatMap((stem) => ['o', 'a', 'os', 'as'].map((ending) => stem + ending))
  return `(${forms.join('/')})`
}

const SMALL = agreeing('barat baj cort liger pequen estrech fri')
const LARGE = agreeing('car alt larg pesad anch')
const OLD = agreeing('viej antigu')
const NEW = '(joven/jovenes/nuevo/nueva)'

export const spanish: Vocabulary = {
  marks: {
    not: 'no|nunca|jamas|tampoco|(es falso/no es cierto) que|no hay (ninguna/ningun/nadie)',
    and: 'y|e|pero|sino|mientras que|aunque',
    or: 'o|u',
    either: 'o bien|bien',
    nor: 'ni|ni tampoco',
    if: 'si',
    then: 'entonces',
    than: 'than',
    other: '(el otro/la otra/otro/otra)',
    directly: 'justo|justamente|inmediatamente|directamente|exactamente|inmediata|inmediato',
    somewhere:
      'en (algun/ningun) (lugar/momento/puesto/sitio/punto/piso)|en (alguna/ninguna) (parte/casa/posicion/de las casas)|algun tiempo',
    next: `(a el/) lado de|a el lado|junto a|juntos|juntas|${agreeing('vecin contigu pegad')}|adyacente|adyacentes|colinda|linda con
      |(uno/una) (a el lado de/junto a) (el otro/la otra)`,
    between: 'entre|de por medio|en medio de ambos',
    away: 'de distancia',
    differs: 'difiere|una diferencia de',
    separated: `${agreeing('separad')} por`,
    different: `${agreeing('distint')}|diferente|diferentes`,
    same: 'mismo|misma',
    ordered: 'en (ese/este) orden|de izquierda a derecha',
    unordered:
      'en un orden u otro|en (cualquier/algun) orden|no necesariamente en ese orden|vaya quien vaya primero',
    exclusive: 'pero no (las dos/ambas) (cosas/)|pero no (ambos/los dos)',
    inclusive: 'o (las dos/ambas) cosas|o (ambos/ambas)',
    'may-coincide': 'podrian ser la misma persona|aunque podria ser una de esas personas',
    'by-position': 'por orden de',
    always: 'esta pista se cumple siempre',
    never: 'esta pista no se cumple nunca',
  },
  groups: {
    all: 'todas estas afirmaciones son ciertas',
    any: '(al/Al) menos una de estas afirmaciones es cierta',
    one: '(exactamente/solo) una de estas afirmaciones es cierta',
    'not-all': '(al/Al) menos una de estas afirmaciones es falsa',
    'not-any': 'ninguna de estas afirmaciones es cierta',
    'not-one': 'de estas afirmaciones, o no es cierta ninguna o lo son varias',
  },
  places: {
    leftmost: 'extremo izquierdo|extremo de la izquierda|(de/) mas a la izquierda|a la izquierda de el todo',
    rightmost: 'extremo derecho|extremo de la derecha|(de/) mas a la derecha|a la derecha de el todo',
    last: 'ultimo|ultima',
    penultimate: 'penultimo|penultima',
    middle: 'centro|central|medio|enmedio',
    end: '(uno/alguno/ninguno) de los (dos/) extremos|un extremo|los (dos/) extremos|una de las (dos/) (puntas/esquinas)|una (punta/esquina)',
    odd: 'impar',
    even: '(numero/puesto/turno/posicion/casa/lugar/piso/silla) par',
  },
  prepositions: {
    side: [
      'izquierda de|lado izquierdo de|a el lado izquierdo de|mas a la izquierda (que/de)',
      'derecha de|lado derecho de|a el lado derecho de|mas a la derecha (que/de)',
    ],
    time: ['antes|anterior|precede a', 'despues|posterior|tras'],
    lead: ['delante de', 'detras de'],
    height: ['debajo', 'encima'],
  },
  comparatives: {
    time: ['mas (temprano/pronto)', 'mas (tarde/reciente)'],
    height: ['mas abajo|inferior', 'mas arriba|superior'],
    size: [`menos|mas ${SMALL}|mas cerca`, `mas|menos ${SMALL}|mas lejos`],
    age: [`menor|menores|mas ${NEW}|menos ${OLD}`, `mayor|mayores|mas ${OLD}|menos ${NEW}`],
    speed: [`mas ${agreeing('lent')}|mas despacio`, `mas ${agreeing('rapid')}|mas (deprisa/veloz)`],
  },
  superlatives: {
    size: [`mas ${SMALL}`, `mas ${LARGE}|mas grande`],
    age: [`mas ${NEW}|menor`, `mas ${OLD}|mayor`],
  },
  counted: [
    '(empezando/contando/) (por/desde/de) la izquierda',
    '(empezando/contando/) (por/desde/de) la derecha|(empezando/contando/) (por/desde) el final',
  ],
  idle: 'entre si',
  risky: `izquierda|derecha|izquierdo|derecho|lado|extremo|salvo|excepto|sin|nadie|nada|ningun|ninguna|ninguno|cuando|porque|hasta|a menos que
    |(al/Al) menos|por lo menos|como (mucho/minimo/maximo)|doble|triple|mitad|media|veces|varios|varias|pocos|pocas|poco|casi|once|un par
    |quiza|quizas|tal vez|puede|podria|respectivamente|cerca|lejos|enfrente|frente|alrededor|norte|sur|oeste|arriba|abajo|delante
    |detras|siguiente|sigue|seguido|seguida|consecutivos|consecutivas|final|principio|esquina|vencio|supero|supera|gano a|mejor|peor|tan|tanto
    |odia|detesta|evita|alergico|alergica|falso|miente|cada|todos|todas|demas|suma|diferencia|separa|separan|casado|casada|hermano|hermana
    |esposo|esposa|marido|(amigo/amiga) de|conoce|=|<|>|≠|+|/`,
  scene: `cada|todos|todas|hay|hilera|fila|numeradas|numerados|distinto|distinta|distintos|distintas|diferente|diferentes|pista|pistas
    |acertijo|enigma|averigua|descubre|de uno en uno|ordenadas por`,
  common: `el la los las un una uno es son era fue esta estan hay tiene tienen que quien cuyo cuya de a en con por para y o ni no se su sus
    le lo como persona hombre mujer casa vive viven dueno duena bebe toma fuma juega lleva gusta anos`,
  determiners: 'el la los las quien un una de a que',
  relatives: 'que quien cuyo cuya',
  copulas: 'es son era fue esta estan de por a',
  pronouns: 'ella ellos su sus este',
  people: 'persona hombre mujer chico chica',
  slots:
    'casa posicion puesto lugar sitio asiento silla puerta turno habitacion piso planta mesa numero persona portal',
  rows: 'fila calle hilera cola',
}
