board-as-list = Mostrar el tablero como lista
puzzles-show = Mostrar los pasatiempos
