recipe-other-version = La receta es para la versión { $version } del generador, y este Gridwright tiene la versión { $current }.
recipe-other-source = El tema o la lista de palabras que usaba ({ $source }) ha cambiado.
recipe-settings-unknown = Este Gridwright no admite los ajustes de la receta.
recipe-edited = El generador y sus fuentes no han cambiado, así que se editó el pasatiempo o la receta.
recipe-same = La semilla sigue dando este pasatiempo.
recipe-differs = La semilla ya no da este pasatiempo, así que se usa el guardado. { $reason }
recipe-none = No hay receta: una persona escribió o cambió este pasatiempo.
recipe-not-rebuilt = No se puede reconstruir el pasatiempo. { $reason }
