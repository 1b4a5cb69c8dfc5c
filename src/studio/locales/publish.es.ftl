publish-targets = Publicar como
publish-options = Opciones
publish-edition = Lo que se publica
publish-source = Pasatiempos de
publish-source-project = Este proyecto
publish-choose-bundle = Elegir un paquete…
publish-use-project = Usar este proyecto
publish-title = Título
publish-authors = Autores
publish-authors-hint = Separa los nombres con ;
publish-version = Versión
publish-count = { $count ->
        [one] 1 pasatiempo
       *[other] { $count } pasatiempos
    }
publish-withheld = { $count ->
        [one] 1 queda fuera
       *[other] { $count } quedan fuera
    }
publish-nothing = Aún no hay nada que publicar. Añade pasatiempos que superen todos los controles o elige un paquete.
publish-draft = Borrador: una prueba marcada
publish-draft-note = Admite pasatiempos que no pasan un control, los marca todos como borrador y no afirma nada.
publish-flawed = { $count ->
        [one] 1 no pasa un control
       *[other] { $count } no pasan un control
    }
