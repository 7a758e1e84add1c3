import type { Language } from '../../shell/language.js';

export function seconds(language: Language, ms: number, digits = 3): string {
  return language.number(ms / 1000, digits);
}

export function signedSeconds(language: Language, ms: number): string {
  return (ms < 0 ? '' : '+') + seconds(language, ms);
}
