appId: org.gridwright.studio
productName: Gridwright
copyright: © The Gridwright contributors
icon: resources/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
# Every library is already bundled into `out`.
files:
  - out/{main,preload,renderer}/**
  - resources/**
# Outside the archive, where they can be read without the app.
extraResources:
  - from: out/THIRD-PARTY-LICENSES.txt
    to: THIRD-PARTY-LICENSES.txt
  - from: LICENSE
    to: LICENSE.txt
npmRebuild: false
electronLanguages: [en, en-US, en-GB, en_GB, es, es-419, es_419]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  # Electron checks this on macOS and Windows.
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # The app keeps no cookies, and this would only make it ask for the user's keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: gridwright
    name: Gridwright project
    mimeType: application/x-gridwright-project
    rank: Owner
  - ext: gridwright-report
    name: Gridwright bug report
    mimeType: application/x-gridwright-report
    rank: Owner
  - ext: puz
    name: Across Lite crossword
    mimeType: application/x-crossword
    rank: Alternate
  - ext: ipuz
    name: ipuz crossword
    mimeType: application/x-ipuz
    rank: Alternate
  - ext: jpz
    name: JPZ crossword
    mimeType: application/x-jpz
    rank: Alternate
  - ext: xd
    name: xd crossword
    mimeType: text/x-xd
    rank: Alternate

linux:
  target: [AppImage, deb]
  category: Education
  executableName: gridwright
  maintainer: The Gridwright contributors
mac:
  target: [dmg]
  category: public.app-category.puzzle-games
win:
  target: [nsis]
nsis:
  oneClick: false
  # File associations are registered only by an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
