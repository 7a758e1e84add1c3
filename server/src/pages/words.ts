import { REPORT_TEXTS, SHARED_TEXTS, TRANSLATIONS, translationFor } from '../../../src/internal/games.js';
import { PAGE_TEXTS } from '../../../src/publishing/page-texts.js';
import type { Words } from '../../../src/publishing/protocol.js';

/** What a published game's page says, in that game's language. */
export async function wordsIn(language: string): Promise<Words> {
  const lang = translationFor(language);
  const translation = Object.hasOwn(TRANSLATIONS, lang) ? (await TRANSLATIONS[lang]?.())?.default : undefined;
  const { start } = { ...SHARED_TEXTS, ...translation?.shared };
  const { copy, yourName, nameFirst, handedIn, willBeSent, gameClosed, notTaken } = {
    ...REPORT_TEXTS,
    ...translation?.['game-report'],
  };
  const own = translation ? PAGE_TEXTS[lang] : PAGE_TEXTS.en;
  return {
    lang: translation ? lang : 'en',
    start,
    copy,
    yourName,
    nameFirst,
    handedIn,
    willBeSent,
    gameClosed,
    notTaken,
    ...own,
  };
}
