// Cards, and the steps of reading them from a file.
import { part } from '../core/part.js';

export { builtInCards } from '../cards/check-deal.js';
export type { DealtFace } from '../cards/face.js';
export { faceOf } from '../decks/dom/markup.js';
export { readChildren } from '../decks/dom/children.js';
export { parseHtml } from '../decks/dom/parse-html.js';
export { formatOf, openFile, readDeck } from '../decks/formats/file.js';
export { DECK_NAMES, type DeckName } from '../decks/model/deck-names.js';
export {
  FACE_FIELDS,
  isBlank,
  LONGEST_FACE,
  MOST_CARDS,
  type Card,
  type CleanCard,
  type Credit,
  type Deck,
  type Face,
} from '../decks/model/card.js';
export { checkCount, cleanCards } from '../decks/model/clean.js';
export { deckFingerprint } from '../decks/model/fingerprint.js';
export { fieldFor, PLAIN_ORDER, type Column, type Columns } from '../decks/model/names.js';
export { chooseColumns, type Choice } from '../decks/table/columns.js';
export { givesFace, type Top } from '../decks/table/header.js';
export { LANGUAGE_TAGS } from '../decks/table/language-names.js';
export {
  filled,
  listed,
  mostly,
  quoted,
  usedPlaces,
  usedWidth,
  type Row,
  type Sheet,
  type TableSettings,
} from '../decks/table/rows.js';
export { DASH, NONE, SCRIPT } from '../decks/table/separator.js';
export { makeCards, sampleOf, splitText } from '../decks/table/any-table.js';
export { hasUnreadMarkup, languagesOf } from '../decks/table/cards.js';
export { questionAbout, type Question, type Way } from '../decks/table/question.js';

export const loadFormatting = part(() => import('../decks/dom/formatting.js'));
export const loadUnzip = part(() => import('../decks/formats/unzip.js'));
