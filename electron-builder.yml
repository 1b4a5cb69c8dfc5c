appId: org.gridwright.studio
productName: Gridwright
icon: resources/icon.png
directories:
  output: dist
# Every library is already bundled into `out`.
files:
  - out/{main,preload,renderer}/**
  - resources/**
  - LICENSE
npmRebuild: false
linux:
  category: Education
  executableName: gridwright
