const portable =
  '^src/(core|documents|kinds/[^/]+/(rules|engine|formats|play|notation|themes|prose|wording|narration))/'
const tests = '\\.test\\.ts$'
const rule = (name, from, to) => ({ name, severity: 'error', from, to })
const solver = (name) => `^src/kinds/[^/]+/engine/(${name})(/|\\.ts$)`

module.exports = {
  forbidden: [
    rule('no-cycles', {}, { circular: true }),
    rule('everything-resolves', {}, { couldNotResolve: true, pathNot: '\\?(raw|worker|asset)$' }),
    rule('portable-code-knows-no-node', { path: portable }, { dependencyTypes: ['core'] }),
    rule(
      'portable-code-knows-no-platform',
      { path: portable },
      {
        path: '^(electron|src/(bridge|publish|jobs|batch|node|cli|studio|player|kinds/[^/]+/(board|editor|cli)))/|node_modules/(@?vue|pinia|electron)/',
      },
    ),
    rule('core-stands-alone', { path: '^src/core/' }, { path: '^src/', pathNot: '^src/core/' }),
    rule(
      'rules-need-no-engine',
      { path: '^src/kinds/[^/]+/(rules|notation|themes|wording|narration)/' },
      { path: '^src/kinds/[^/]+/engine/' },
    ),
    rule(
      'kinds-stay-apart',
      { path: '^src/kinds/([^/]+)/' },
      { path: '^src/kinds/', pathNot: '^src/kinds/($1/|manifest\\.ts$)' },
    ),
    rule(
      'only-the-registry-reads-manifests',
      { pathNot: '^src/kinds/(registry|[^/]+/manifest\\.ts$)' },
      { path: '^src/kinds/.*manifest\\.ts$' },
    ),
    rule(
      'each-part-of-a-kind-has-one-door',
      { pathNot: '^src/kinds/(index|outlines)\\.ts$|/(kind-(clis|editors|prints)|playables)\\.ts$' },
      { path: '^src/kinds/registry' },
    ),
    rule(
      'kinds-use-only-the-kits-of-the-shell',
      { path: '^src/kinds/' },
      {
        path: '^(electron|src/(cli|studio|player))/',
        pathNot: '^src/((cli|player)/kit|studio/(widgets|workbench))/',
      },
    ),
    rule(
      'widgets-and-the-workbench-know-no-other-room',
      { path: '^src/studio/(widgets|workbench)/' },
      { path: '^src/studio/', pathNot: '^src/studio/(widgets|workbench)/' },
    ),
    rule(
      'documents-are-only-formats',
      { path: '^src/documents/' },
      { path: '^src/', pathNot: '^src/(core|documents)/' },
    ),
    rule(
      'only-a-target-prints',
      { path: '^(electron|src)/', pathNot: '^src/(print|publish)/' },
      {
        path: '^src/(print/(book/index|pictures|pdf|svg)|player/web/built-player)\\.ts$',
        dependencyTypesNot: ['type-only'],
      },
    ),
    rule('the-shell-names-no-kind', { pathNot: '^src/kinds/' }, { path: '^src/kinds/[^/]+/' }),
    rule(
      'count-is-independent',
      { path: solver('count') },
      { path: solver('deduce|generate'), reachable: true },
    ),
    rule(
      'deduce-is-independent',
      { path: solver('deduce') },
      { path: solver('count|generate'), reachable: true },
    ),
    rule(
      'the-player-needs-no-studio',
      { path: '^src/(player|kinds/[^/]+/board)/' },
      { path: '^(electron|src/(studio|bridge|publish|jobs|batch|node|cli|kinds/[^/]+/editor))/' },
    ),
    rule(
      'shared-rooms-know-no-node',
      { path: '^src/(bridge|publish|jobs|batch)/', pathNot: '^src/batch/node/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'a-batch-keeps-its-files-apart',
      { path: '^src/(bridge|publish|jobs|batch)/', pathNot: '^src/batch/node/' },
      { path: '^src/(batch/node|node|cli|studio)/' },
    ),
    rule(
      'the-window-knows-no-node',
      { path: '^src/(studio|kinds/[^/]+/(board|editor))/' },
      {
        path: '^(electron|src/(node|batch/node|cli))/|node_modules/electron/',
        pathNot: '^src/node/locales/',
      },
    ),
  ],
  options: {
    exclude: tests,
    doNotFollow: 'node_modules',
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
}
