// A game's cards as SCORM 1.2 interactions. A platform's report has a column for each index, so a card's index is its place in the deck.
import { playMoves } from '../../core/record.js';
import { Run } from '../../core/run.js';
import { faceKey, type CleanCard, type Face } from '../../decks/model/card.js';
import type { GameLink } from '../../shell/link/link.js';
import { labelOf } from '../label.js';
import type { Values } from './platform.js';

/** As many as the standard asks a platform to keep. */
const MOST = 250;
const LONGEST_TEXT = 255;
/** Of an id, before it is escaped: a letter may become twelve. */
const LETTERS_IN_ID = 20;

interface Answers {
  /** The keys of the faces that were matched rightly. */
  right: Set<string>;
  /** For each face that asked, by its key, what was typed or pressed for it: at the first mistake, or else rightly. */
  given: Map<string, { answer: string; isRight: boolean }>;
}

/** It plays the game again, so that it knows of moves from before a pupil left and came back. */
function answersIn({ rules, run: ended, view }: GameLink): Answers {
  const answers: Answers = { right: new Set(), given: new Map() };
  const { setup, record } = ended as Run;
  const run = new Run(rules, setup);
  run.onChange = (before) => {
    const detail = view.moveDetail?.(run.state, before);
    const faces = (detail?.faces ?? []) as Face[];
    if (detail?.correct) for (const face of faces) answers.right.add(faceKey(face));
    if (!faces[1] || typeof detail?.correct !== 'boolean') return;
    const answer = typeof detail.typed === 'string' ? detail.typed : labelOf(faces[1]);
    if (answers.given.get(faceKey(faces[0]))?.isRight ?? true)
      answers.given.set(faceKey(faces[0]), { answer, isRight: detail.correct });
  };
  playMoves(run, record.moves, record.durationMs);
  return answers;
}

/** Half of a character would make a platform's request fail. */
function cut(text: string, length = LONGEST_TEXT): string {
  return text.slice(0, length).replace(/\p{Cs}/gu, '');
}

/** An id is printable ASCII with no spaces, so other letters are escaped as in an address. */
function idOf(question: string, place: number): string {
  const whole = encodeURIComponent(cut(question, 60).replace(/\s/g, '_'));
  const name = whole.length < LONGEST_TEXT - 10 ? whole : encodeURIComponent(cut(question, LETTERS_IN_ID));
  return `${name}_${place + 1}`;
}

/** Of the finished game in hand. A report shows responses as they are written, so each one says its question too. */
export function interactionsOf(link: GameLink, missed: readonly CleanCard[]): Values {
  const { right, given } = answersIn(link);
  const keyOf = (card: CleanCard): string => faceKey(card) + faceKey(card.match ?? card);
  // Where cards are turned over in any order, the question is always the face.
  const turns = 'direction' in link.rules.options;
  const missedKeys = new Set(missed.map(keyOf));
  const entries = (link.cards ?? []).slice(0, MOST).flatMap((card, place) => {
    const partner = card.match ?? card;
    const isMissed = missedKeys.has(keyOf(card));
    const isRight = !isMissed && right.has(faceKey(card)) && right.has(faceKey(partner));
    const tries = [card, partner].map((face) => given.get(faceKey(face)));
    const side = tries.findIndex((each) => each?.isRight === !isMissed);
    const [asking, answering] = side === 1 && turns ? [partner, card] : [card, partner];
    const rightAnswer = link.rules.playText && side >= 0 ? tries[side]?.answer : labelOf(answering);
    const answer = isMissed ? tries[side]?.answer : isRight ? rightAnswer : '';
    const fields = {
      id: idOf(labelOf(card), place),
      type: 'fill-in',
      'correct_responses.0.pattern': cut(labelOf(answering)),
      student_response: cut(`${cut(labelOf(asking), LONGEST_TEXT / 2)} → ${answer ?? ''}`.trim()),
      result: isMissed ? 'wrong' : isRight ? 'correct' : 'neutral',
    };
    return Object.entries(fields).map(([field, value]) => [`cmi.interactions.${place}.${field}`, value]);
  });
  return Object.fromEntries(entries);
}
