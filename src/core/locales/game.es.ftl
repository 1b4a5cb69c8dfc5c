game-too-long = Tiene más de { $limit } jugadas, que es el límite.
game-bad-move = La jugada { $number } no encaja en este pasatiempo.
