import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const tests = ['**/*.test.ts', 'e2e/**']
const portable = [
  'src/batch/{quotas,ledger,answer-limit,tasks}.ts',
  'src/{core,documents}/**',
  'src/publish/verify/**',
  'src/kinds/*/{rules,engine,formats,play,notation,themes,prose,wording,narration}/**',
]

const differsBetweenMachines = 'Its result may differ between runs or machines.'
const inexactMath = 'random log log2 log10 log1p exp expm1 pow cbrt hypot sin cos tan tanh atan atan2'.split(
  ' ',
)
const localeMethods = ['localeCompare', 'toLocaleString', 'toLocaleLowerCase', 'toLocaleUpperCase']
const platformGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !['TextEncoder', 'TextDecoder', 'structuredClone', 'WebAssembly'].includes(name),
)

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { parser: ts.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: portable,
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'Intl', ...platformGlobals],
      'no-restricted-properties': [
        'error',
        ...inexactMath.map((property) => ({ object: 'Math', property, message: differsBetweenMachines })),
        ...localeMethods.map((property) => ({ property, message: differsBetweenMachines })),
      ],
    },
  },
  {
    files: [...tests, '**/*.js', '**/*.cjs'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['**/*.cjs'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
)
