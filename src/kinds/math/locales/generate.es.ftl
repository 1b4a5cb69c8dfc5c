math-settings = { $level }, { $size }×{ $size }, { $layout ->
        [sparse] disperso
       *[lattice] retícula
    }, { $bank ->
        [on] con banco
       *[off] sin banco
    }

stage-math-fill = Relleno
stage-math-fill-advice = La mayoría no dio con un tablero completo de ecuaciones ciertas: los operadores, el rango, las tablas y las llevadas dejan muy pocas ecuaciones que puedan cruzarse. Un diseño disperso o un rango más amplio dejan más.
stage-math-dig = Apertura de huecos
stage-math-dig-advice = En la mayoría no se pudieron abrir huecos con las técnicas, la profundidad y los atascos que pide el nivel. Un banco, × y ÷ y una mayor proporción de huecos dan más sobre lo que razonar.

## Settings that can never work

math-refuse-reversed = En el perfil, { $name ->
        [range] el rango
        [depth] la profundidad de la cadena
       *[stalls] el número de atascos
    } empieza en { $min }, que es mayor que su final, { $max }.
math-refuse-technique = El nivel { $level } necesita la técnica «{ $needed }», pero el perfil solo llega a «{ $hardest }».
math-refuse-depth = Una profundidad de { $min } a { $max } no puede dar el nivel { $level }. De los tableros que solo necesitan pasos de una incógnita, son de nivel Fácil los de profundidad { $easy } o menos, y de nivel Normal los demás.
math-refuse-stall = Los tableros de nivel { $level } solo necesitan pasos de una incógnita y nunca se atascan, pero el perfil pide algún atasco.
math-refuse-no-stall = Los tableros de nivel { $level } se atascan al menos una vez, pero el perfil no admite ningún atasco.
math-refuse-no-operator = Ninguno de los operadores elegidos tiene un peso mayor que cero en el perfil.
math-refuse-narrow = Los números de { $min } a { $max } dan muy pocas ecuaciones con los operadores elegidos.
math-refuse-corner = Solo con { $operator }, una esquina de la retícula es { $gathers ->
        [sum] la suma
       *[product] el producto
    } de { $operands } de sus números, que pasa de { $max }.
math-refuse-few-holes = La proporción de huecos permite { $holes } { $holes ->
        [one] hueco
       *[other] huecos
    }: no basta para poner uno en cada una de las { $equations } ecuaciones.
math-refuse-too-deep = Una cadena de profundidad { $depth } necesita otros tantos huecos, y este tablero admite como máximo { $holes }.
math-refuse-many-stalls = Para { $stalls } atascos hacen falta otros tantos huecos, y este tablero admite como máximo { $holes }.

## Digging again

math-redig-broken = El tablero tiene errores. Corrígelos antes de volver a abrir huecos.
math-redig-unknown-values = Hay huecos sin valor debajo, y el tablero no tiene una solución única de la que tomarlos.
math-redig-failed = No se encontró la forma de abrir huecos de nivel { $level } con estos números. { $locked ->
        [0] Prueba con un banco, otro nivel u otro tablero.
       *[other] Desbloquea algunas casillas, o prueba con un banco u otro nivel.
    }

## Command line

math-cli-size = 5, 7, 9 u 11 (por defecto: 7)
math-cli-layout = lattice (retícula) o sparse (un entramado de ecuaciones cortas) (por defecto: lattice)
math-cli-bank = da los valores de los huecos como fichas (por defecto en los tableros dispersos, y en hard y expert de tamaño 5)
math-cli-no-bank = no da fichas
math-cli-evaluation = precedence (jerarquía de operaciones) o left-to-right (de izquierda a derecha) (por defecto: precedence)
math-cli-range = los valores del tablero, como 1..20 (por defecto: según el nivel)
math-cli-operators = usa solo estos: add,subtract,multiply,divide, o sus signos
math-cli-tables = multiplica y divide solo con las tablas hasta la del N
math-cli-no-carrying = sumas y restas sin llevadas
math-cli-profile = un archivo JSON que cambia el perfil del nivel
math-cli-bad-range = --range admite dos números enteros de 0 a { $limit }, el menor primero, como 1..20; no «{ $value }».
math-cli-bad-operators = --operators admite algunos de add,subtract,multiply,divide o de + - x /, no «{ $value }».
math-cli-bad-profile = Esto no es un perfil. Un perfil es un objeto con algunos de estos campos: { $fields }.
