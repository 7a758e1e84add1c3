// Which part of src/ may import which, and an ESLint rule that holds them to it. docs/architecture.md gives the reasons.
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { games } from './build/folders.js';

const ELEMENT = ['core', 'locales', 'theme', 'shell/element'];
const GAME = [...ELEMENT, 'sound', 'shell/input', 'shell/game'];
const SESSION = [...GAME, 'shell/link', 'shell/frame', 'shell/saves'];
const DECKS = ['decks/model', 'decks/dom', 'decks/table', 'decks/formats', 'decks'];
const WATCHER = [...GAME, 'shell/link', 'decks/model'];
const SCORES = ['leaderboard/texts', 'leaderboard/scores'];
const PUBLIC = [...GAME, 'shell', 'decks/model', 'cards'];

/** A layer is a folder, or a file without its ending. A file belongs to the narrowest that holds it. */
export const LAYERS = {
  core: [],
  locales: ['generated/texts'],
  theme: ['core'],
  sound: ELEMENT,
  migrations: ['shell/element'],

  'shell/element': ['core', 'locales', 'theme', 'generated/languages'],
  'shell/input': [],
  'shell/game': [...GAME, 'decks/model'],
  'shell/link': [...GAME, 'decks/model'],
  'shell/frame': GAME,
  'shell/saves': [...GAME, 'migrations'],
  'shell/session': SESSION,
  shell: [...SESSION, 'shell/session'],

  'decks/model': ['core', 'locales'],
  'decks/dom': ['core', 'decks/model'],
  'decks/table': ['core', 'decks/model', 'decks/dom'],
  'decks/formats': ['core', 'decks/model', 'decks/dom', 'decks/table'],
  decks: [...ELEMENT, ...DECKS],
  cards: [...GAME, ...DECKS, 'migrations/decks'],
  'migrations/decks': [...GAME, 'decks/model', 'leaderboard/scores'],

  'leaderboard/texts': [],
  'leaderboard/scores': [...ELEMENT, ...SCORES],
  'leaderboard/challenge': [...WATCHER, ...SCORES],
  'leaderboard/server-client': [...ELEMENT, ...SCORES],
  leaderboard: [...WATCHER, ...SCORES, 'leaderboard/challenge', 'leaderboard/server-client'],
  report: [...WATCHER, 'leaderboard/scores'],

  // The package's imports.
  types: [...PUBLIC, 'generated'],
  'kit/rules': ['core', 'sound', 'shell/game', 'decks/model', 'cards'],
  'kit/built-in': PUBLIC,
  kit: [...PUBLIC, 'kit/rules', 'types'],
  gems: ['decks/model'],
  rules: ['core', 'decks/model', 'cards', 'leaderboard/scores', 'generated'],
  testing: ['core', 'shell/game', 'shell/link', 'shell', 'generated'],
  react: ['types'],
  vue: ['types'],
  playtag: ['types', 'generated'],
  'game-leaderboard': ['shell/element', 'leaderboard', 'types'],
  'game-report': ['shell/element', 'report', 'types'],

  // Only in dist/. It shares no code, so that it stays under 1 kB.
  autoloader: ['generated/tags'],

  // A built-in game has what anybody's has.
  'games/about': ['core', 'decks/model'],
  'games/fair-play': ['core'],
  ...Object.fromEntries(
    games().flatMap(({ tag, home }) => [
      [home, ['kit', 'kit/rules', 'games/about', 'games/fair-play']],
      [tag, ['kit', 'kit/built-in', 'gems', 'types', home]],
    ]),
  ),

  // What is not in the package reaches the kit through `internal`.
  internal: [
    ...WATCHER,
    ...DECKS,
    ...SCORES,
    'cards',
    'leaderboard/challenge',
    'leaderboard/server-client',
    'report',
    'games/about',
    'generated',
    'generated/languages',
  ],
  site: ['testing'],
  'migrations/builder/format-1': ['internal'],
  player: ['internal', 'migrations/builder/format-1'],
  'migrations/builder': ['internal', 'player', 'migrations/builder/format-1'],
  publishing: ['internal', 'player'],
  admin: ['internal', 'player', 'publishing', 'builder'],
  builder: ['internal', 'player', 'publishing', 'migrations/builder', 'migrations/builder/format-1', 'site'],
  '../server/src': ['internal', 'rules', 'player', 'publishing'],
};

/** The files of each game that a server runs: its rules and its player, and all in its folder that these import. */
export function rulesFiles() {
  return games().flatMap(({ home }) => {
    const names = new Set(['rules', 'player']);
    // A set's loop also visits what is added on the way.
    for (const name of names)
      for (const [, other] of readFileSync(`src/${home}/${name}.ts`, 'utf8').matchAll(/from '\.\/(.+)\.js'/g))
        names.add(other);
    return [...names].map((name) => `src/${home}/${name}.ts`);
  });
}

const NARROWEST_FIRST = [...new Set(Object.entries(LAYERS).flat(2))].sort((one, other) => other.length - one.length);

function layerOf(file) {
  const path = relative(resolve(import.meta.dirname, '../src'), file)
    .replaceAll('\\', '/')
    .replace(/\.[jt]s$/, '');
  return NARROWEST_FIRST.find((layer) => path === layer || path.startsWith(`${layer}/`));
}

export const layersRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const own = layerOf(context.filename);
    if (!LAYERS[own])
      return { Program: (node) => context.report({ node, message: 'Give this a layer in tools/layers.js.' }) };

    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const other = layerOf(resolve(dirname(context.filename), source.value));
      if (other !== own && !LAYERS[own].includes(other))
        context.report({
          node: source,
          message: `${own} may not import ${other ?? source.value}: see tools/layers.js.`,
        });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
