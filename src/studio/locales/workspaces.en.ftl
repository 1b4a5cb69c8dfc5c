workspaces = Workspaces
workspace-design = Design
workspace-play = Play
workspace-qa = QA
workspace-batch = Batch
workspace-publish = Publish
