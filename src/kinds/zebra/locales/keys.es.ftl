zebra-matrix-key-move = Flechas
zebra-matrix-key-move-does = Moverse por la matriz
zebra-matrix-key-step = Intro, Espacio
zebra-matrix-key-step-does = Ir al paso que marca la casilla
