/** Each entry's spellings stand for its place in the list, counted from `first` in steps. */
function numbered(list: string, first: number, step = 1): [string, number][] {
  return list
    .split(' ')
    .flatMap((entry, index) => entry.split('/').map((word): [string, number] => [word, first + index * step]))
}

// "Un", "una" and "once" are more often other words.
export const CARDINALS: ReadonlyMap<string, number> = new Map([
  ...numbered('zero/cero one two/dos three/tres four/cuatro five/cinco six/seis seven/siete eight/ocho', 0),
  ...numbered('nine/nueve ten/diez eleven twelve/doce thirteen/trece fourteen/catorce fifteen/quince', 9),
  ...numbered('sixteen/dieciseis seventeen/diecisiete eighteen/dieciocho nineteen/diecinueve', 16),
  ...numbered('twenty/veinte thirty/treinta forty/cuarenta fifty/cincuenta sixty/sesenta', 20, 10),
  ...numbered('seventy/setenta eighty/ochenta ninety/noventa cien', 70, 10),
  ['veinticinco', 25],
])

export const ORDINALS: ReadonlyMap<string, number> = new Map([
  ...numbered('first/primer/primero/primera second/segundo/segunda third/tercer/tercero/tercera', 1),
  ...numbered('fourth/cuarto/cuarta fifth/quinto/quinta sixth/sexto/sexta seventh/septimo/septima', 4),
  ...numbered('eighth/octavo/octava ninth/noveno/novena tenth/decimo/decima eleventh twelfth', 8),
])

export const MULTIPLIERS: ReadonlyMap<string, number> = new Map([
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1e3],
  ['mil', 1e3],
  ['million', 1e6],
  ['millon', 1e6],
  ['millones', 1e6],
  ['billion', 1e9],
])

const MONTH_NAMES =
  'january/jan/enero/ene february/feb/febrero march/mar/marzo april/apr/abril/abr may/mayo june/jun/junio ' +
  'july/jul/julio august/aug/agosto september/sep/sept/septiembre october/oct/octubre ' +
  'november/nov/noviembre december/dec/diciembre/dic'
const DAY_NAMES =
  'monday/mon/lunes tuesday/tue/tues/martes wednesday/wed/miercoles thursday/thu/thur/thurs/jueves ' +
  'friday/fri/viernes saturday/sat/sabado sunday/sun/domingo'

export const MONTHS: ReadonlyMap<string, number> = new Map(numbered(MONTH_NAMES, 0))
export const WEEKDAYS: ReadonlyMap<string, number> = new Map(numbered(DAY_NAMES, 0))
export const CALENDAR_NAMES = `${MONTH_NAMES} ${DAY_NAMES}`

/** Only units of one measure convert into each other. Months have no fixed length in days. */
export interface Unit {
  readonly measure: 'time' | 'calendar' | 'money' | 'length' | 'metric' | 'weight' | 'mass'
  readonly size: number
}

function units(measure: Unit['measure'], sizes: Readonly<Record<string, number>>): [string, Unit][] {
  return Object.entries(sizes).flatMap(([names, size]) =>
    names.split(' ').map((name): [string, Unit] => [name, { measure, size }]),
  )
}

export const UNITS: ReadonlyMap<string, Unit> = new Map([
  ...units('time', {
    'second seconds sec secs segundo segundos': 1,
    'minute minutes min mins minuto minutos': 60,
    'hour hours hr hrs h hora horas': 3600,
    'day days night nights dia dias': 86400,
    'week weeks semana semanas': 604800,
    'fortnight fortnights': 1209600,
  }),
  ...units('calendar', {
    'month months mes meses': 1,
    'year years yr yrs ano anos': 12,
    'decade decades decada decadas': 120,
    'century centuries siglo siglos': 1200,
  }),
  ...units('money', {
    'cent cents centimo centimos centavo centavos': 1,
    'dollar dollars euro euros dolar dolares pesos': 100,
  }),
  ...units('length', { 'inch inches': 1, 'foot feet ft': 12, 'yard yards': 36, 'mile miles': 63360 }),
  ...units('metric', {
    'cm centimeter centimeters centimetro centimetros': 1,
    'm meter meters metre metres metro metros': 100,
    'km kilometer kilometers kilometro kilometros': 100000,
  }),
  ...units('weight', { 'ounce ounces oz': 1, 'pound pounds lb lbs': 16 }),
  ...units('mass', { 'g gram grams gramo gramos': 1, 'kg kilo kilos kilogram kilograms': 1000 }),
])
