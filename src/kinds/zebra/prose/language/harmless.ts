// The words that a sentence may hold beside its items and its logic, and still mean just what the reader found.
// A word of losing, lacking, wishing, moving, counting or dealing with another person has no place here.
import type { Locale } from '@/core/messages/translator'

/** A `link` is a verb or a preposition: it ties a person to a thing, but would set two people apart. */
export type Role = 'filler' | 'copula' | 'link' | 'thing' | 'quality' | 'person' | 'title'

function split(list: string): string[] {
  return list.trim().split(/\s+/)
}

function plurals(nouns: string): string {
  return split(nouns)
    .map((noun) => `${noun} ${noun}s ${noun}es ${noun.replace(/y$/, 'ies')}`)
    .join(' ')
}

/** It makes some forms that are no words, which no sentence will hold. */
function englishForms(verbs: string): string {
  const forms = split(verbs).map((verb) => {
    const stems = [verb.replace(/e$/, ''), verb + verb.slice(-1), verb.replace(/y$/, 'i')]
    return `${plurals(verb)} ${stems.map((stem) => `${stem}ed ${stem}ing`).join(' ')}`
  })
  return forms.join(' ')
}

function spanishForms(verbs: string): string {
  const endings = (verb: string): string =>
    verb.endsWith('ar')
      ? 'a an o aron aba aban ando ado ada ados adas ara aran'
      : `e en io ieron ia ian iendo ido ida idos idas ${verb.slice(-2)}a`
  return split(verbs)
    .flatMap((verb) => [verb, ...split(endings(verb)).map((ending) => verb.slice(0, -2) + ending)])
    .join(' ')
}

/** Of people: "vecino" gives "vecina" too, and "doctor" gives "doctora". */
function bothGenders(nouns: string): string {
  return plurals(
    `${nouns} ${split(nouns)
      .map((noun) => noun.replace(/o?$/, 'a'))
      .join(' ')}`,
  )
}

const ENGLISH: Readonly<Record<Role, string>> = {
  filler: `the a an this that these those who whom whose which where what it its his her their he she they him them 's
    himself herself itself there here do does did will also too only both always usually often regularly daily still
    now currently today tonight really actually certainly definitely indeed happily proudly clearly own one some favorite
    favourite preferred chosen usual oclock
    curiously interestingly surprisingly naturally originally overall even simply mostly professionally whoever someone somebody`,
  quality: `very old long tall high wide deep expensive beloved proud happy keen avid lovely little small big large new young
    great fine nice pretty beautiful famous delicious fresh hot cold cozy cosy elegant fond passionate interested responsible
    devoted dedicated loyal faithful`,
  copula: `is are was were be been being am as named called sat stood happens turns
    ${englishForms('live reside dwell sit stand locate situate position seat')}`,
  link: `of to in on at by for from with into inside about during aboard
    has have had having kept held got gotten bought brought chose took taken ate eaten drank drunk wore worn drove driven rode
    ridden flew flown went gone came grew grown made built wrote written sang sung spoke spoken taught learnt won paid spent
    ran swam threw thrown caught found drew drawn began begun born bred fed saw seen slept sank sunk dug shot
    ${englishForms(`own keep hold possess belong get buy purchase order rent hire book reserve bring carry choose pick select
      opt take receive adopt raise rear breed feed tend care walk train collect like love enjoy prefer adore favor favour fancy
      cherish support eat drink sip dine snack munch taste smoke puff cook bake brew prepare serve wear dress sport drive ride
      fly sail pilot steer captain command travel commute go come hail arrive depart visit tour explore stay occupy inhabit
      house work specialize specialise major study learn practice practise teach speak read write sing dance play perform
      rehearse act star paint draw color colour decorate make build craft design create compose direct produce publish release
      premiere open launch start begin finish place rank score win earn pay spend cost price charge donate weigh measure
      age use operate run swim climb hike ski compete race throw catch land find discover spot watch listen grow plant
      feature include contain involve schedule hold celebrate attend join enter represent present report file record sleep
      park suffer treat happen occur vacation holiday show display exhibit manage graduate number check complain reel employ deliver handle coach assign
      consist consume devour savor savour try water groom house harvest knit sew carve sculpt photograph edit invent repair
      install pack wrap grab obtain acquire inherit request equip arm fill cover mark label list register enroll enrol
      settle camp lodge board dock moor cycle jog skate surf dive row paddle fish hunt tame guard head host
      provide supply offer contribute submit complete achieve reach total last stream`)}`,
  thing:
    plurals(`house home place position spot seat chair door slot space room lane stall booth table desk locker floor building
    apartment flat cabin cottage villa residence address street row line queue road block wall roof garden number name surname
    pet animal breed drink beverage cup glass mug bottle food meal dish snack dessert breakfast lunch dinner supper flavor flavour
    cigar cigarette brand shirt dress hat coat jacket outfit color colour pattern design style type kind sort car vehicle model bike
    boat ship vessel plane flight train bus trip tour holiday vacation break destination city town country hometown nationality
    job profession occupation trade career work hobby pastime sport game team squad club music song instrument band book novel
    title story film movie picture show genre subject class course lesson degree diploma school appointment session meeting visit
    time date day morning afternoon evening night week month year birthday age height weight length size price cost fee amount
    donation score point prize medal award entry order purchase gift present item piece choice phone flower tree fruit event
    release report account project sighting encounter retreat insurance icing topping weekend bowl plate
    slice bunch pair box basket bag pint portion window gate yard office shop store farm kitchen passion interest speciality
    specialty talent skill field topic essay paper article poem painting photo match concert party exam test shift task
    language accent origin heritage birthplace companion tool toy hair shoe scarf tie sweater uniform costume suit`),
  person: `men women people children ${plurals(`person man woman boy girl lady gentleman guy fellow child kid individual
    owner keeper lover fan enthusiast drinker smoker eater wearer driver rider player user collector reader speaker buyer
    resident occupant tenant inhabitant homeowner native guest visitor customer client shopper patient student pupil traveler
    traveller tourist passenger contestant competitor participant runner racer athlete member worker employee donor author
    writer artist musician singer performer director captain pilot guide baker chef teacher doctor witness angler
    expert specialist gardener farmer hiker climber swimmer cyclist dancer painter actor`)}`,
  title: 'mr mrs ms miss dr prof professor sir',
}

const SPANISH: Readonly<Record<Role, string>> = {
  filler: `el al la los las lo un una uno unos unas este esta ese esa aquel aquella que quien quienes cuyo cuya cuyos cuyas donde se su
    sus le les ella ellos ellas hay ha han habia tambien solo siempre ahora hoy actualmente normalmente suele suelen mucho
    propio propia favorito favorita favoritos favoritas preferido preferida preferidos preferidas curiosamente alguien`,
  quality:
    bothGenders(`muy gran grande feliz querido orgulloso pequeno nuevo viejo bonito precioso famoso delicioso rico fresco
    caliente frio elegante fiel buen bueno experto originario oriundo natural responsable`),
  copula: `es son era eran fue fueron sera ser sido estan estaba estuvo como encuentra encuentran sienta sientan
    ${spanishForms('vivir residir habitar llamar situar ubicar hallar sentar')}`,
  link: `de a en con por para desde durante
    tiene tienen tuvo prefiere prefieren prefirio elige eligen eligio pide piden pidio juega juegan viste visten vistio va van iba
    viene vienen vino hace hacen hizo hecho trae trajo condujo cuesta cuestan mide miden sirve sirven empieza empiezan comienza
    almuerza merienda duerme lee leyo escrito posee obtuvo obtiene consiguio pone puso dirige proviene construyo oye riega ido atiende contiene incluye
    ${spanishForms(`tener pertenecer guardar criar cuidar adoptar pasear alimentar coleccionar comprar adquirir alquilar reservar
      encargar pedir elegir escoger recibir llevar cargar gustar encantar apasionar adorar amar disfrutar preferir comer beber
      tomar cenar desayunar almorzar merendar probar fumar cocinar hornear preparar servir vestir lucir calzar usar utilizar
      conducir manejar montar pilotar navegar viajar volar llegar salir entrar partir visitar explorar proceder nacer ocupar
      alojar hospedar trabajar ejercer dedicar estudiar aprender practicar entrenar ensenar hablar leer escribir cantar bailar
      jugar tocar actuar ensayar interpretar pintar dibujar decorar crear disenar dirigir publicar estrenar empezar comenzar
      terminar acabar quedar clasificar ganar marcar anotar pagar gastar costar valer donar pesar medir cumplir correr nadar
      competir participar pescar encontrar descubrir escuchar mirar cultivar plantar celebrar asistir presentar aparcar
      fascinar interesar entusiasmar agradar crecer regar decidir optar especializar apuntar inscribir matricular corresponder
      consumir saborear degustar devorar portar emplear atender recoger heredar obtener conseguir construir fabricar reparar
      tejer coser fotografiar inventar asignar instalar acampar aterrizar embarcar cazar contener incluir durar alcanzar`)}`,
  thing:
    plurals(`casa hogar vivienda lugar sitio puesto posicion asiento silla puerta turno habitacion piso planta mesa portal calle
    fila hilera cola pared fachada tejado jardin numero nombre apellido mascota animal raza bebida taza vaso copa botella comida
    plato postre desayuno almuerzo cena sabor tabaco cigarro cigarrillo marca camisa camiseta vestido sombrero gorra abrigo ropa
    color tipo estilo coche auto carro vehiculo modelo bici barco avion vuelo tren viaje vacacion destino ciudad pueblo pais
    nacionalidad origen oficio profesion trabajo empleo aficion pasatiempo deporte juego equipo musica cancion instrumento libro
    novela pelicula genero asignatura clase curso cita sesion hora fecha dia manana tarde noche semana mes ano cumpleanos edad
    altura peso precio punto premio medalla pedido compra regalo telefono flor arbol fruta
    ramo trozo racion cuenco caja cesta bolsa ventana patio oficina tienda granja cocina pasion especialidad tema idioma lengua
    cuadro foto poema partido concierto fiesta examen tarea juguete pelo zapato bufanda corbata jersey traje disfraz`),
  person:
    bothGenders(`persona hombre mujer chico nino muchacho joven dueno propietario amante aficionado fan bebedor fumador
    conductor jugador lector comprador residente ocupante inquilino habitante invitado visitante cliente paciente alumno
    estudiante viajero turista pasajero concursante participante corredor atleta socio trabajador empleado autor escritor artista
    musico cantante director capitan piloto guia cocinero profesor doctor medico testigo`),
  title: 'sr sra srta senor senora senorita don dona dr dra',
}

/** Harmless only in these phrases: "gave $5" is, and "gave up" is not. A `#` stands for any number. */
export const SET_PHRASES =
  /^(?:(?:gave|gives|sold for|sells for) #|(?:came|comes|picked|picks|turns|turned) out|(?:went|goes) down|set sail|(?:lost|wrecked) at|(?:leaves?|leaving) (?:at|on|for|half|an?|#)|(?:brought|brings) back|(?:grew|took|takes|signed|signs|ended|ends|picked|picks) up|(?:crazy|mad) about|good at|known (?:for|as)|can be (?:found|seen))(?= )/

/** Each word of these is harmless, but not the whole. "By the red house" is beside it. */
export const FALSE_FRIENDS =
  /^(?:(?:used|about|tried|tries|trying|offer\w*) to|(?:has|had) been|(?:live|sit|stand|sat|stood|seat|reside|locat)\w* by|by the \S+ (?:house|home|seat|door)|(?:take|took)s? from|going to (?:buy|get|adopt|live)|(?:iba|va) a (?:comprar|adoptar|vivir)|(?:picture|photo|painting)s? of|(?:foto|cuadro)s? de|visit\w* (?:the|la) \S+ (?:house|casa))(?= )/

/** Categories whose items say what sort of person someone is: "the Dane", "la maestra". */
export const SORTS =
  /^(?:nation|nationalit|job|profession|occupation|career|role|nacionalidad|oficio|profesion|ocupacion|trabajo|empleo)/

/** Categories whose items give a name to those who do them: "the golfer". */
export const PURSUITS = /^(?:sport|hobb|gam|activit|pastim|instrument|exercis)/

/** Spanish adjectives that are used without their noun, as in "la roja". */
export const COLOURS =
  /^(?:roj|blanc|negr|amarill|morad|rosad|dorad|platead|anaranjad|castan|rubi|moren|pelirroj|clar|oscur|alt|baj)[oa]s?$/

const roles = new Map<Locale, ReadonlyMap<string, Role>>()

export function roleOf(key: string, locale: Locale): Role | undefined {
  if (!roles.has(locale)) {
    const lists = locale === 'en' ? ENGLISH : SPANISH
    // A word of several lists has the role of the last.
    const order = ['thing', 'quality', 'link', 'person', 'copula', 'filler', 'title'] as const
    roles.set(
      locale,
      new Map(order.flatMap((role) => split(lists[role]).map((word) => [word, role] as const))),
    )
  }
  return roles.get(locale)?.get(key)
}
