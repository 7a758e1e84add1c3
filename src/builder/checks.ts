// What would make a shared game other than its author thinks.
import { isBlank, listed, LONGEST_FACE } from '../internal/decks.js';
import { whole } from '../internal/games.js';
import { gamesIn } from '../player/activities/offer.js';
import { deckFault, named } from '../player/as-set.js';
import { deckOf, linkIn } from '../player/attributes.js';
import { plainWords } from '../player/file-names.js';
import { settingOf, type Game } from '../player/game.js';
import { optionsOf, ownSettings, PROFILES, settingNames, usesCards } from '../player/kinds.js';
import { isAwaited, isDescribedByName, isEmpty, type Row } from '../player/rows.js';
import { isSelfMarked } from '../player/rules.js';
import type { Draft } from './draft.js';
import { isGraded, usedOfRows } from '../player/shared.js';
import type { StepName } from './route.js';
import { typingRemarks } from './typing-remarks.js';
import { wordingOf } from './wording.js';

export interface Obstacle {
  /** Where it is mended. */
  step: StepName;
  text: string;
  /** The place of the card in the list, if one is at fault. */
  place?: number;
}

const PASS_GRADE = whole(null, 0, 100);

export function rowFault(row: Row): string | undefined {
  const { front, back, note } = row;
  if (isBlank(front) && !isEmpty(row)) return 'Its front is empty.';
  const texts = [front.text, front.alt, back.text, back.alt, note];
  const isLong = (text = ''): boolean => text.length > LONGEST_FACE && [...text].length > LONGEST_FACE;
  return texts.some(isLong) ? `It has a text of more than ${LONGEST_FACE} characters.` : undefined;
}

export function awaitedFiles(rows: readonly Row[]): string[] {
  const named = rows.flatMap(({ front, back }) => [front.image, front.audio, back.image, back.audio]);
  return [...new Set(named.filter(isAwaited))];
}

export function settingFault(game: Game, name: string): string | undefined {
  const [option, value] = [optionsOf(game.tag)[name], settingOf(game, name).trim()];
  return value && option.read(value) === undefined ? `This has to be ${option.allowed}.` : undefined;
}

export function linkFault({ looks: { winLink } }: Game): string | undefined {
  return winLink?.trim() && !linkIn(winLink) ? 'This has to be a web address, such as example.org/prize.' : undefined;
}

export function passGradeFault(game: Game): string | undefined {
  const passGrade = isGraded(game) && game.passGrade.trim();
  return passGrade && PASS_GRADE.read(passGrade) === undefined ? `This has to be ${PASS_GRADE.allowed}.` : undefined;
}

function cardObstacles(game: Draft): Obstacle[] {
  const faults = game.rows.flatMap((row, place): Obstacle[] => {
    const fault = rowFault(row);
    return fault ? [{ step: 'cards', text: `Card ${place + 1}: ${fault}`, place }] : [];
  });
  const waiting = (game.tables.length || game.pasted.trim()) && 'A list is waiting. Add its cards, or discard it.';
  const others = [waiting, !faults.length && deckFault(game, document.baseURI)];
  return [...others.flatMap((text): Obstacle[] => (text ? [{ step: 'cards', text }] : [])), ...faults];
}

function settingObstacles(game: Game): Obstacle[] {
  return gamesIn(game).flatMap((each) =>
    (each.tag === game.tag ? settingNames(game) : ownSettings(each.tag)).flatMap((name): Obstacle[] => {
      const fault = settingFault(each, name);
      const { label, step = 'game' } = wordingOf(each.tag, name);
      return fault ? [{ step, text: named(game, each.tag, `${label}: ${fault}`) }] : [];
    }),
  );
}

export function obstaclesOf(game: Draft): Obstacle[] {
  const [link, passGrade] = [linkFault(game), passGradeFault(game)];
  return [
    ...settingObstacles(game),
    ...(passGrade ? [{ step: 'game' as const, text: `The grade to pass: ${passGrade}` }] : []),
    ...(usesCards(game) ? cardObstacles(game) : []),
    ...(link ? [{ step: 'looks' as const, text: `The winner’s link: ${link}` }] : []),
  ];
}

/** The descriptions that would be shared and that nobody wrote, with their cards' places. A card's own word is no news. */
export function descriptionsFromNames(game: Game): { text: string; place: number }[] {
  return usedOfRows(game).flatMap(({ front, back }, place) => {
    const words = [front, back].map(({ text = '' }) => plainWords(text));
    const texts = [front, back].filter(isDescribedByName).map(({ alt = '' }) => alt);
    return texts.filter((text) => !words.includes(plainWords(text))).map((text) => ({ text, place }));
  });
}

function doubtAboutBacks(game: Game): string | undefined {
  const { backs } = PROFILES[game.tag].cards ?? {};
  const single = game.rows.flatMap(({ front, back }, place) => (!isBlank(front) && isBlank(back) ? place + 1 : []));
  if (!single.length || backs === 'unused' || backs === 'typed') return undefined;
  if (single.length === deckOf(game).length)
    return backs === 'answer' ? 'No card has a back, so each answer is the same as its question.' : undefined;
  return `Card ${listed(single)} has no back, so it ${isSelfMarked(game) ? 'is its own answer' : 'pairs with itself'}.`;
}

/** What plays, but may not be what was meant. */
export function doubtsAbout(game: Game): string[] {
  if (!usesCards(game)) return [];
  if (!deckOf(game).length) return ['You have added no cards, so this game plays with a ready-made deck.'];
  const aboutBacks = gamesIn(game).flatMap((each) => {
    const doubt = doubtAboutBacks(each);
    return doubt ? named(game, each.tag, doubt) : [];
  });
  return [...aboutBacks, ...typingRemarks(game)];
}
