workspaces = Espacios de trabajo
workspace-design = Diseño
workspace-play = Jugar
workspace-qa = Calidad
workspace-batch = Lotes
workspace-publish = Publicar
