plan-not-a-plan = Esto no es un plan. Un plan es un objeto JSON con una lista «quotas».
plan-level-twice = Indica «level» o «difficulty», pero no ambos.
plan-size-twice = «size» ya fija este valor.
plan-bad-size = { $found } no es un tamaño de este tipo. Indica { $sizes }.
plan-unknown-setting = No es un ajuste de su tipo ({ $kind }).
plan-not-attached = El archivo «{ $name }» no está adjunto al lote.
plan-too-many-quotas = Las listas equivalen a { $count } cupos, y el límite es { $limit }.
plan-too-many-puzzles = El plan pide { $count } pasatiempos, y el límite es { $limit }.
plan-and = { $first }, { $second }
plan-locale-en = inglés
plan-locale-es = español

stage-duplicate = Duplicado
stage-duplicate-advice = La mayoría repetía un pasatiempo de este lote: estos ajustes permiten muy pocos distintos.
stage-earlier-bundle = Ya publicado
stage-earlier-bundle-advice = La mayoría repetía un pasatiempo de un paquete anterior.
stage-answer-limit = Límite por respuesta
stage-answer-limit-advice = Demasiadas respuestas han llegado a su límite de usos. Súbelo o añade palabras.
