## Respuestas y filas de las listas de palabras

crossword-answer-empty = Falta la respuesta.
crossword-answer-character = «{ $text }» contiene «{ $character }», que no es una letra ni una cifra.
crossword-answer-short = { $answer } solo tiene una letra.
crossword-row-no-clue = { $answer } no tiene pista.
crossword-row-bad-score = La puntuación de { $answer }, «{ $score }», no es un número de 0 a 100.

## Revisión de pistas

crossword-clue-check-empty = La pista está vacía.
crossword-clue-check-long = La pista tiene { $length } caracteres; con más de { $limit } cuesta que quepa en la página.
crossword-clue-check-answer = La pista contiene su respuesta, { $answer }.
crossword-clue-check-stem = { $word }, en la pista, tiene la misma raíz que la respuesta, { $answer }.
