limit-nesting = Tiene más de { $limit } niveles de anidamiento, que es el límite.
limit-puzzleFileMiB = Ocupa más de { $limit } MiB, el límite para un archivo de pasatiempo una vez descomprimido.
limit-fileMiB = Supera el límite de { $limit } MiB.
limit-words = Tiene más de { $limit } palabras, que es el límite.
limit-gridSide = La cuadrícula supera el límite de { $limit }×{ $limit }.
limit-cellLetters = La casilla contiene más de { $limit } caracteres, que es el límite.
limit-answerCells = Sus respuestas ocupan más de { $limit } casillas en total, que es el límite.
limit-clueLength = La pista supera el límite de { $limit } caracteres.
