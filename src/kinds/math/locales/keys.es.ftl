math-hole-map-key-move = Flechas, Inicio, Fin, Re Pág, Av Pág
math-hole-map-key-move-does = Moverse
math-hole-map-key-dig = Espacio, Intro
math-hole-map-key-dig-does = Cavar o restaurar
math-hole-map-key-lock = L, o Mayús y un clic
math-hole-map-key-lock-does = Fijar o soltar
math-hole-map-key-given = Cifras
math-hole-map-key-given-does = Escribir un número
math-hole-map-key-sign = + - * / =
math-hole-map-key-sign-does = Escribir un signo
math-hole-map-key-hole = ?
math-hole-map-key-hole-does = Un hueco sin valor
math-hole-map-key-block = #, punto, Supr
math-hole-map-key-block-does = Un bloque
math-hole-map-key-erase = Retroceso
math-hole-map-key-erase-does = Borrar la última cifra y luego la casilla
