import { REPORT_TEXTS, TRANSLATIONS } from '../../internal/games.js';

/** What to tell pupils, in their game's language and with the name that its button has there. */
export async function instructionIn(lang: string): Promise<string> {
  const load = Object.hasOwn(TRANSLATIONS, lang) ? TRANSLATIONS[lang] : undefined;
  const { instruction, handIn } = { ...REPORT_TEXTS, ...(await load?.())?.default['game-report'] };
  return instruction.replace('{button}', handIn);
}
