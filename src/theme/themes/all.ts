// Every theme at once, for the builder and the build. An element loads only its own.
import type { Theme } from '../colours.js';
import { chalk } from './chalk.js';
import { contrast } from './contrast.js';
import type { ThemeDefinition } from './definition.js';
import { neon } from './neon.js';
import { dark, light } from './plain.js';
import { retro } from './retro.js';
import { xmas } from './xmas.js';

export const THEME_DEFINITIONS: Record<Theme, ThemeDefinition> = { light, dark, retro, xmas, chalk, neon, contrast };
