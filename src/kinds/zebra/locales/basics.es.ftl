zebra-name = Acertijo de la cebra
zebra-summary = Deduce con las pistas quién está dónde y quién tiene qué.

zebra-board-table = Quién está dónde
zebra-board-open = { $count ->
        [0] Aquí no cabe nada
       *[other] Aún es posible: { $items }
    }
