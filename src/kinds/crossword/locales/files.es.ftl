file-format-puz = Across Lite: se abre casi en todas partes y es el que menos admite
file-format-ipuz = Un formato abierto que lo admite casi todo
file-format-jpz = Crossword Compiler y reproductores web
file-format-xd = Texto sin formato, para archivar y para el control de versiones

## Archivos que no se pueden leer

crossword-file-no-grid = No tiene cuadrícula, o no indica su anchura y su altura.
crossword-file-not-puz = No es un archivo .puz: falta la marca ACROSS&DOWN.
crossword-file-not-jpz = No es un archivo .jpz: no tiene el elemento rectangular-puzzle.
crossword-file-other-kind = Contiene un pasatiempo de tipo «{ $kind }», no un crucigrama.
crossword-file-cut = El archivo se corta en { $part ->
    [header] la cabecera
    [grid] la cuadrícula
    [text] las definiciones o los créditos
   *[section] las casillas de varias letras o los círculos
  }.
crossword-file-unclosed = El XML está cortado: el elemento «{ $name }» no se cierra.
crossword-file-zip = El archivo zip está dañado, vacío o cortado.
crossword-file-size = Debe tener { $height } filas de { $width } casillas, como indica «dimensions».
crossword-file-place = Un elemento «{ $name }» en x="{ $x }" y="{ $y }" queda fuera de la cuadrícula de { $width }×{ $height }.
crossword-file-clue-line = La línea { $line } está entre las definiciones, pero no tiene la forma «A1. Definición ~ RESPUESTA».

## Lo que no se conserva al leer

crossword-unread-checksum = Las sumas de control del archivo no cuadran, así que puede estar dañado. Revisa las respuestas y las definiciones.
crossword-unread-scrambled = Las respuestas están cifradas, así que el pasatiempo se lee sin ellas.
crossword-unread-solution = La solución solo tiene marcas de relleno, como «{ $text }», así que el pasatiempo se lee sin respuestas.
crossword-unread-placeholders = { $count ->
    [one] «{ $text }», en la fila { $row }, columna { $column } de la solución, se toma por una marca de relleno, así que esa casilla queda sin respuesta.
   *[other] { $count } casillas quedan sin respuesta, porque la solución tiene en ellas marcas de relleno, como «{ $text }» en la fila { $row }, columna { $column }.
  }
crossword-unread-clue-count = El archivo tiene { $clues } definiciones para { $entries } palabras, así que alguna puede estar fuera de sitio.
crossword-unread-misfits = { $count ->
    [one] La respuesta que acompaña a una definición no coincide con la cuadrícula.
   *[other] Las respuestas que acompañan a { $count } definiciones no coinciden con la cuadrícula.
  } Se conserva la cuadrícula.
crossword-unread-kind = Este { $kind ->
    [acrostic] damero
   *[coded] crucigrama cifrado
  } se lee como un crucigrama: las casillas con el mismo número dejan de estar enlazadas.
crossword-unread-arrows = Las definiciones que van dentro de casillas se leen como listas, sin sus flechas.
crossword-unread-files = { $count ->
    [one] No se lee el otro archivo
   *[other] No se leen los otros { $count } archivos
  } del zip.
crossword-unread-pictures = { $count ->
    [one] No se conserva una imagen.
   *[other] No se conservan { $count } imágenes.
  }
crossword-unread-links = { $count ->
    [one] Un enlace conserva solo su texto.
   *[other] { $count } enlaces conservan solo su texto.
  }
crossword-unread-progress = No se conservan las letras ni el tiempo de quien lo estaba resolviendo.
crossword-unread-corner-marks = No se conservan las marcas de las otras esquinas de { $count ->
    [one] una casilla
   *[other] { $count } casillas
  }.
crossword-unread-shapes = { $count ->
    [one] Una figura en una casilla pasa a ser un círculo.
   *[other] { $count } figuras en casillas pasan a ser círculos.
  }
crossword-unread-text-colors = No se conservan los colores ni las fuentes del texto.
crossword-unread-credit-formatting = El título, los créditos y las notas pierden su formato.
crossword-unread-clue-extras = No se conservan las ayudas, referencias y explicaciones que acompañan a las definiciones ({ $count }).
crossword-unread-completion = No se conserva el mensaje que se muestra al terminar.
crossword-unread-stray-cells = { $count ->
    [one] Una definición nombra casillas que no son blancas; quedan fuera de su respuesta.
   *[other] { $count } definiciones nombran casillas que no son blancas; quedan fuera de sus respuestas.
  }
crossword-unread-answers = { $count ->
    [one] Una casilla admite varias respuestas y conserva
   *[other] { $count } casillas admiten varias respuestas y conservan
  } solo la primera.
crossword-unread-rebuses = { $count ->
    [one] Una casilla está marcada como de varias letras, pero el archivo no las indica: conserva
   *[other] { $count } casillas están marcadas como de varias letras, pero el archivo no las indica: conservan
  } solo la primera.
crossword-unread-fields = No se conservan estos campos: { $names }.

## Lo que se pierde al escribir

crossword-loss-text = «{ $before }» pasa a ser «{ $after }».
crossword-loss-omitted = { $count ->
    [one] Una casilla omitida pasa a ser negra.
   *[other] { $count } casillas omitidas pasan a ser negras.
  }
crossword-loss-circles = { $count ->
    [one] Se pierde un círculo.
   *[other] Se pierden { $count } círculos.
  }
crossword-loss-shades = { $count ->
    [one] Una casilla sombreada pierde su color.
   *[other] { $count } casillas sombreadas pierden su color.
  }
crossword-loss-givens = Se pierden las letras dadas de { $count ->
    [one] una casilla
   *[other] { $count } casillas
  }.
crossword-loss-bars = { $count ->
    [one] Se pierde una barra.
   *[other] Se pierden { $count } barras.
  }
crossword-loss-labels = La cuadrícula se numera de nuevo, y cambia el número de { $count ->
    [one] una casilla
   *[other] { $count } casillas
  }. Revisa las definiciones que remitan a otras.
crossword-loss-diagramless = El pasatiempo deja de estar marcado como crucigrama blanco.
crossword-loss-style = Se pierde el estilo de vocabulario: el espacio que rodea las palabras pasa a ser casillas negras.
crossword-loss-noted = { $count ->
    [one] Una definición no tiene hueco propio y pasa
   *[other] { $count } definiciones no tienen hueco propio y pasan
  } a las notas: { $entries }.
crossword-loss-moved = { $count ->
    [one] Una definición ya no coincide con las casillas de su respuesta y va al hueco donde empieza
   *[other] { $count } definiciones ya no coinciden con las casillas de sus respuestas y van a los huecos donde empiezan
  }: { $entries }.
crossword-loss-renamed = { $count ->
    [one] Una definición cambia
   *[other] { $count } definiciones cambian
  } de número o de lista: { $entries }.
crossword-loss-formatting = Se pierde el formato, como la cursiva, en { $entries }.
crossword-loss-enumerations = Las longitudes de las palabras cambian o se pierden en { $entries }.

## Editar lo que trae un archivo

crossword-fixed-clues = Otras definiciones
crossword-fixed-unplaced = Sin lugar en la cuadrícula
crossword-fixed-remove = Quitar la definición de { $entry }
crossword-own-numbers = Este pasatiempo tiene numeración propia, que no se mueve al cambiar las casillas negras.
crossword-renumber = Numerar de la forma habitual
