## The checks of `verify`, beside the gates

stage-puzzle-hash = Huella del pasatiempo
stage-solution = Soluciones
stage-evidence = Pruebas
stage-recipe = Receta

verify-puzzle-hash = Las pruebas son de otro pasatiempo: este se modificó después de examinarlo.
verify-no-answers = No incluye sus respuestas y no se pueden deducir. Solo se puede comprobar junto con su archivo de soluciones.
verify-solution = La solución guardada no es la única solución del pasatiempo.
verify-grade = Está guardado con el nivel { $stored }, pero su nivel es { $found }.
verify-evidence = Según las pruebas, { $field } es { $stored }, pero en realidad es { $found }.
verify-recipe-kind = La receta es del tipo { $stored }, pero el pasatiempo es del tipo { $found }.
verify-recipe-level = La receta pide el nivel { $stored }, pero el nivel del pasatiempo es { $found }.
