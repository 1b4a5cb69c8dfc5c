zebra-print-plural = Acertijos de la cebra
zebra-print-position = Lugar
zebra-print-rules = Cada elemento de una categoría corresponde a un solo lugar, y no hay dos lugares que compartan uno. Todas las pistas son ciertas.
zebra-print-rules-grid = La cuadrícula en escalera tiene una casilla por cada par de elementos. Pon una cruz si no pueden ir juntos y un punto si deben ir juntos. Tras un punto, tacha el resto de su fila y de su columna en ese bloque. Anota en la tabla lo que averigües.
