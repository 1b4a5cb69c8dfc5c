const portable = '^src/(core|documents|kinds/[^/]+/(rules|engine|formats|play))/'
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
        path: '^(electron|src/(host|jobs|batch|node|cli|studio|player|kinds/[^/]+/(board|editor|cli)))/|node_modules/(@?vue|pinia|electron)/',
      },
    ),
    rule('core-stands-alone', { path: '^src/core/' }, { path: '^src/', pathNot: '^src/core/' }),
    rule('rules-need-no-engine', { path: '^src/kinds/[^/]+/rules/' }, { path: '^src/kinds/[^/]+/engine/' }),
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
      { path: '^(electron|src/(cli|studio|player))/', pathNot: '^src/(cli|studio|player)/kit/' },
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
      { path: '^(electron|src/(studio|host|jobs|batch|node|cli|kinds/[^/]+/editor))/' },
    ),
    rule(
      'the-host-runs-anywhere',
      { path: '^src/(host|jobs|batch)/', pathNot: '^src/batch/node/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'a-batch-keeps-its-files-apart',
      { path: '^src/(host|jobs|batch)/', pathNot: '^src/batch/node/' },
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
