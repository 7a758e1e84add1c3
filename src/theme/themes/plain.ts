import { SURFACES } from '../colours.js';
import type { ThemeDefinition } from './definition.js';

export const light: ThemeDefinition = { scheme: 'light', tokens: { surface: SURFACES.light } };

export const dark: ThemeDefinition = { scheme: 'dark', tokens: { surface: SURFACES.dark, sound: 'soft' } };
