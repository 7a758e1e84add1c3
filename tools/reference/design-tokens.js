// Writes dist/tokens.json, in the format of the Design Tokens Community Group (2025.10).
import { mkdirSync, writeFileSync } from 'node:fs';
import { SOUND_SETS } from '../../lib/sound/sound-sets.js';
import { onDark, onLight } from '../../lib/theme/colours.js';
import { isDark, luminanceOf } from '../../lib/theme/measure.js';
import { THEME_DEFINITIONS } from '../../lib/theme/themes/all.js';
import { TOKENS } from './tokens.js';

/** The format has no CSS, so a colour is worked out here: red, green, blue and alpha, from 0 to 1. A test holds this to a browser's result. */
function channelsOf(css) {
  const [, one, percent, other] = /^color-mix\(in srgb, ?(.+?) (\d+)%, ?(.+)\)$/.exec(css) ?? [];
  if (!one) {
    const digits = css.length < 6 ? css.replace(/\w/g, '$&$&') : css;
    return `${digits}ff`
      .match(/\w\w/g)
      .slice(0, 4)
      .map((byte) => parseInt(byte, 16) / 255);
  }
  const [first, second] = [one, other].map(channelsOf);
  const shares = [(first[3] * percent) / 100, second[3] * (1 - percent / 100)];
  const alpha = shares[0] + shares[1];
  return [...[0, 1, 2].map((index) => (first[index] * shares[0] + second[index] * shares[1]) / alpha), alpha];
}

function measured(css) {
  const [red, green, blue] = channelsOf(css).map((share) => ((share + 0.055) / 1.055) ** 2.4);
  return { luminance: luminanceOf(red, green, blue) };
}

function colour(css) {
  const [red, green, blue, alpha] = channelsOf(css).map((share) => Number(share.toFixed(4)));
  const components = [red, green, blue];
  const hex = `#${components
    .map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
  return { colorSpace: 'srgb', components, alpha, hex };
}

const dimension = (css) => ({ value: Number(/[\d.]+/.exec(css)[0]), unit: 'px' });

function shadow(css) {
  const [offsetX, offsetY, blur, shade] = (css === 'none' ? '0 0 0 #0000' : css).split(' ');
  const lengths = Object.entries({ offsetX, offsetY, blur, spread: '0' });
  return { color: colour(shade), ...Object.fromEntries(lengths.map(([name, length]) => [name, dimension(length)])) };
}

/** By the kinds that are also the format's types. */
const VALUES = {
  color: colour,
  dimension,
  shadow,
  number: Number,
  fontWeight: Number,
  fontFamily: (css) => css.split(',').map((name) => name.trim().replaceAll("'", '')),
};

/** Gives a function from a token's name to its CSS in this theme, with no `var()` left. */
function resolverFor({ scheme, tokens }) {
  const usual = scheme === 'dark' ? onDark : onLight;
  const inkOn = (name) => (isDark(measured(resolve(name))) ? '#fff' : '#000');
  const followers = {
    zoom: () => '1',
    solid: () => resolve('surface'),
    mark: () => resolve('accent'),
    'on-surface': () => inkOn('surface'),
    'on-accent': () => inkOn('accent'),
    'usual-tint': () => 'color-mix(in srgb,currentColor 7%,#0000)',
    'usual-card-text': () => (inkOn('card-face') === inkOn('surface') ? usual['card-text'] : inkOn('card-face')),
  };
  function resolve(name) {
    const token = TOKENS.find((each) => each.name === name);
    const css =
      tokens[name] ?? followers[name]?.() ?? (token ? token.usual || token.standIn : usual[name.replace('usual-', '')]);
    return css
      .replace(/var\(--_([\w-]+)(,1)?\)/g, (_, other) => resolve(other))
      .replaceAll('currentColor', () => resolve('text'));
  }
  return resolve;
}

/** The format has no type for a sound or a pattern, so such a token is a group that has only its extension. */
function setOf(theme, describe) {
  const resolve = resolverFor(theme);
  return Object.fromEntries(
    TOKENS.map((token) => {
      const type = token.kind === 'background' && token.standIn ? 'color' : token.kind;
      const typed = VALUES[type] && { $type: type, $value: VALUES[type](resolve(token.name)) };
      return [token.name, { ...typed, ...describe(token) }];
    }),
  );
}

const extension = (playtag) => ({ $extensions: { playtag } });

const game = setOf(THEME_DEFINITIONS.light, ({ name, description, group, kind }) => ({
  $description: description,
  ...extension({
    property: `--game-${name}`,
    group,
    kind,
    keywords: kind === 'sound' ? Object.keys(SOUND_SETS) : undefined,
  }),
}));

const themes = Object.entries(THEME_DEFINITIONS).map(([name, theme]) => [
  name,
  {
    ...extension({ scheme: theme.scheme, ornaments: theme.ornaments?.trim() }),
    ...setOf(theme, (token) => token.name in theme.tokens && extension({ css: theme.tokens[token.name] })),
  },
]);

const file = {
  $description:
    'Playtag’s tokens on a light page, and in each theme. `game.accent` is the CSS property `--game-accent`.',
  game,
  theme: Object.fromEntries(themes),
};

mkdirSync('dist', { recursive: true });
writeFileSync('dist/tokens.json', `${JSON.stringify(file, null, 2)}\n`);
