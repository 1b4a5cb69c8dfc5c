import type { Vocabulary } from './vocabulary'

const SIDE = '(hand/) (side/) (of/to)'
const END = '(end/edge/corner)'

export const english: Vocabulary = {
  marks: {
    not: 'not|never|no|no one|nobody|it is (false/not true) that',
    and: 'and|but|while|whereas|yet|although|though|as well as',
    or: 'or|or else',
    either: 'either',
    nor: 'neither|nor|and neither|and nor',
    if: 'if',
    then: 'then',
    than: 'than',
    other: '(the/) other (one/)',
    directly: 'directly|direct|immediately|immediate|just|exactly|precisely|straight',
    somewhere:
      'somewhere|somewhat|sometime|some time|at some point|anywhere|at any (time/point)|someplace|some place',
    next: `next (door/) to|next door|beside|besides|alongside|adjacent|adjoins|adjoining|borders|side by side|by the side of
      |(neighbor/neighbour/neighbors/neighbours/neighboring/neighbouring)|next door (neighbor/neighbour/neighbors/neighbours)`,
    between: '(in/) between|inbetween',
    away: 'away|apart',
    differs: 'differs|differed',
    separated: 'separated by',
    different: '(all/) (different/distinct/separate)',
    same: 'same|one and the same',
    ordered: 'in (that/this) order|from left to right',
    unordered:
      'in (either/any/some) order|in no particular order|not necessarily in (that/this) order|whichever of those two is first',
    exclusive: '(but/and/) not both',
    inclusive: 'or (possibly/maybe/) both',
    'may-coincide': 'they (could/may/might) be the same person|but could be one of them',
    'by-position': 'in order of',
    always: 'this clue always holds',
    never: 'this clue never holds',
  },
  groups: {
    all: 'all of (these/the following) are true',
    any: 'at least one of (these/the following) is true',
    one: '(exactly/only) one of (these/the following) is true',
    'not-all': 'at least one of (these/the following) is false',
    'not-any': 'none of (these/the following) (is/are) true',
    'not-one': 'either none or more than one of these is true',
  },
  places: {
    leftmost: `leftmost|left most|(far/extreme/very/farthest/furthest) (to the/) left (end/)|left (hand/) ${END}`,
    rightmost: `rightmost|right most|(far/extreme/very/farthest/furthest) (to the/) right (end/)|right (hand/) ${END}`,
    last: 'last|final',
    penultimate: 'penultimate|next to (the/) last|last but one',
    middle: 'middle|center|centre|central',
    end: `one of the (two/) (ends/extremes/edges/corners/extremities)|(one/an/either) ${END}|(the/opposite) (two/) ends`,
    odd: 'odd (numbered/number/position/house)',
    even: 'even (numbered/number/position/house)',
  },
  prepositions: {
    side: [
      `left ${SIDE}|the left from|(further/farther) (to the/) left (than/of)`,
      `right ${SIDE}|the right from|(further/farther) (to the/) right (than/of)`,
    ],
    time: ['before|prior to|precedes|preceded|preceding', 'after|preceded by|following'],
    lead: ['ahead of|in front of', 'behind'],
    height: ['below|beneath|underneath', 'above'],
  },
  comparatives: {
    time: ['earlier|sooner|less (recent/recently)', 'later|more (recent/recently)'],
    height: ['lower', 'higher'],
    size: [
      'less|fewer|smaller|shorter|lighter|cheaper|narrower|shallower|thinner|colder|cooler|closer|nearer|poorer|more cheaply',
      `more|larger|bigger|greater|longer|taller|heavier|pricier|costlier|dearer|wider|deeper|thicker|warmer|hotter|farther
        |further|richer`,
    ],
    age: ['younger|newer', 'older'],
    speed: ['slower|more slowly|less quickly', 'faster|quicker|more quickly'],
  },
  superlatives: {
    time: ['earliest', 'latest|most recent'],
    height: ['lowest', 'highest'],
    size: [
      'smallest|shortest|lightest|cheapest|fewest|the least|least expensive|shallowest',
      'largest|biggest|longest|tallest|heaviest|priciest|greatest|the most|most expensive|deepest',
    ],
    age: ['youngest|newest', 'oldest|eldest'],
    speed: ['slowest', 'fastest|quickest'],
  },
  counted: ['(from/on) the left', '(from/on) the right|(from/to/) (the/) last|from the end'],
  idle: `each other|one another|(first/last/middle) name|last (night/week/weekend/month/year/season)
    |not surprisingly|but not necessarily (directly/immediately/adjacent/next door/next to)`,
  risky: `left|right|next|unless|except|excepting|without|none|nothing|nowhere|instead|rather|whether|when|whenever|until|because
    |(at/) least|(at/) most|twice|thrice|double|triple|half|quarter|times|few|several|couple|almost|nearly|roughly|approximately
    |shortly|soon|slightly|within|beyond|may|might|could|maybe|perhaps|possibly|probably|sometimes|respectively|former|latter
    |near|nearby|nearest|close|closest|far|farthest|furthest|distant|across|opposite|facing|faces|around|among|amongst|flanked
    |flanks|surrounded|separates|separated|halfway|midway|diagonal|diagonally|north|south|east|west|upstairs|downstairs
    |(up/down) from|top|bottom|end|ends|edge|corner|front|back of|side of|ahead|previous|consecutive|successive|followed|follows|follow
    |over|under|beat|beats|beaten|defeated|outscored|outranked|outranks|outweighs|outlasted|outsold|overtook|trailed|trails|lost to|exceeds
    |better|worse|worst|hates|hate|hated|dislikes|dislike|disliked|detests|loathes|avoids|avoided|refuses|refused|allergic
    |lacks|unlike|false|untrue|lies about|lied|another|else|others|each|every|everyone|everybody|all|any|sum
    |combined|together|difference|odd|married|marries|sister|brother|wife|husband|cousin|(friend/friends) (of/with)|'s friend
    |met|meets|knows|=|<|>|≠|+|/`,
  scene: `each|every|everyone|no two|there (are/were/is)|in a row|side by side|numbered|different|unique|clue|clues|hint|hints|puzzle
    |riddle|figure out|find out|work out|determine|facts|one after another|in order of`,
  common: `the a an is are was were be been has have had does do did will would can who whose which that of to in on at by for from with
    and or not as it its his her their he she they 's person man woman one house lives live lived living owns own owner keeps likes like
    loves lover drinks smokes plays wears wearing eats uses goes went going named called favorite favourite there years year old only`,
  determiners: 'the a an whoever someone of to',
  relatives: 'who whose which that whom',
  copulas: "is are was were be been being does 's by to",
  pronouns: 'he she they it his her their its',
  people: 'person man woman boy girl lady guy',
  slots: `house home position place spot seat chair door slot space step turn room lane stall booth table desk locker floor
    building apartment cabin stop number person people rank`,
  rows: 'row street line queue block road group',
}
