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
  /** For each face, by its key, the first wrong answer that was given to it. */
  wrong: Map<string, Face>;
}

/** It plays the game again, so that it knows of moves from before a pupil left and came back. */
function answersIn({ rules, engine, view }: GameLink): Answers {
  const answers: Answers = { right: new Set(), wrong: new Map() };
  const { setup, record } = engine.run as Run;
  const run = new Run(rules, setup);
  run.onChange = (before) => {
    const detail = view.moveDetail?.(run.state, before);
    const faces = (detail?.faces ?? []) as Face[];
    if (detail?.correct) for (const face of faces) answers.right.add(faceKey(face));
    if (detail?.correct === false && faces[1] && !answers.wrong.has(faceKey(faces[0])))
      answers.wrong.set(faceKey(faces[0]), faces[1]);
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
  const { right, wrong } = answersIn(link);
  const keyOf = (card: CleanCard): string => faceKey(card) + faceKey(card.match ?? card);
  const missedKeys = new Set(missed.map(keyOf));
  const entries = (link.cards ?? []).slice(0, MOST).flatMap((card, place) => {
    const partner = card.match ?? card;
    const [question, isMissed] = [labelOf(card), missedKeys.has(keyOf(card))];
    const isRight = !isMissed && right.has(faceKey(card)) && right.has(faceKey(partner));
    const given = isMissed ? (wrong.get(faceKey(card)) ?? wrong.get(faceKey(partner))) : isRight && partner;
    const fields = {
      id: idOf(question, place),
      type: 'fill-in',
      'correct_responses.0.pattern': cut(labelOf(partner)),
      student_response: cut(`${cut(question, LONGEST_TEXT / 2)} → ${given ? labelOf(given) : ''}`.trim()),
      result: isMissed ? 'wrong' : isRight ? 'correct' : 'neutral',
    };
    return Object.entries(fields).map(([field, value]) => [`cmi.interactions.${place}.${field}`, value]);
  });
  return Object.fromEntries(entries);
}
