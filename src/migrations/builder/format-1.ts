// A game's data in format 1, as links, files and saved games had it before pupils could hand in.
import { isObject } from '../../internal/values.js';

/** Its `leaderboard` was the switch "Leaderboard and results", and so meant homework too. */
export function fromFormat1(data: unknown): unknown {
  if (!isObject(data) || data.leaderboard !== true) return data;
  return { ...data, handIn: true, settings: { ...Object(data.settings), saveProgress: 'on' } };
}

/**
 * A file did not tell which descriptions came from files' names. Most did, so all are taken to: see `nameInDescription`
 * in player/file-names.ts.
 */
function withFileNames(side: unknown): unknown {
  if (!isObject(side) || typeof side.alt !== 'string' || side.text || side.html) return side;
  const name = `${side.alt}.`;
  return { ...side, imageName: side.image && name, audioName: side.audio && name };
}

export function fromFile1(data: unknown): unknown {
  if (!isObject(data) || !Array.isArray(data.cards)) return fromFormat1(data);
  const cards = data.cards
    .filter(isObject)
    .map((card) => ({ ...card, front: withFileNames(card.front), back: withFileNames(card.back) }));
  return fromFormat1({ ...data, cards });
}
