// What a game whose answers are typed makes of cards that are not two sides of words.
import { isBlank, listed } from '../internal/decks.js';
import { availableIn, dealingOf, type Dealing } from '../internal/games.js';
import { gamesIn } from '../player/activities/offer.js';
import { settingOf, type Game } from '../player/game.js';
import { PROFILES } from '../player/kinds.js';
import { faceOf, type Row, type Side } from '../player/rows.js';
import { rulesOf } from '../player/rules.js';

type Fate = 'asked' | 'spoken' | 'turned' | 'left out';

function fateOf({ front, back }: Row, direction: string, dealing: Dealing): Fate {
  const hasWords = (side: Side): boolean => availableIn(dealing, [faceOf(side)]) > 0;
  if (!hasWords(front) && !hasWords(back)) return 'left out';
  if (isBlank(back)) return 'spoken';
  const answers = direction === 'both' ? [front, back] : [direction === 'backward' ? front : back];
  return answers.every(hasWords) ? 'asked' : 'turned';
}

/** A keystroke changes one row of up to 20,000, and the rest need not be looked at again. */
const known = new WeakMap<Row, { terms: string; fate: Fate }>();

function knownFateOf(row: Row, game: Game): Fate {
  const direction = settingOf(game, 'direction');
  const terms = `${game.tag} ${direction}`;
  const before = known.get(row);
  if (before?.terms === terms) return before.fate;
  const fate = fateOf(row, direction, dealingOf(rulesOf(game.tag)) as Dealing);
  known.set(row, { terms, fate });
  return fate;
}

function remarksOn(game: Game): string[] {
  const { name } = PROFILES[game.tag];
  const fates = game.rows.map((row) => (isBlank(row.front) ? undefined : knownFateOf(row, game)));
  const about = (fate: Fate, say: (cards: string) => string): string[] => {
    const places = fates.flatMap((each, place) => (each === fate ? place + 1 : []));
    return places.length ? [say(`${places.length > 1 ? 'cards' : 'card'} ${listed(places)}`)] : [];
  };
  const isSpellingList = !fates.includes('asked') && !fates.includes('turned');
  const spoken = 'With no voice on the device, it is shown and then covered.';
  const way = settingOf(game, 'direction') === 'both' ? 'one way only' : 'the other way round';
  return [
    ...about('spoken', (cards) =>
      isSpellingList
        ? `No card has a back, so this is a spelling list: ${name} speaks each word. ${spoken}`
        : `A word with no back is spoken in ${name}: ${cards}. ${spoken}`,
    ),
    ...about('turned', (cards) => `A picture or a sound cannot be typed, so ${name} asks ${cards} ${way}.`),
    ...about('left out', (cards) => `With no words to type, ${name} leaves out ${cards}.`),
  ];
}

/** Those of its activities in which answers are typed. */
export function typedGamesIn(game: Game): Game[] {
  return gamesIn(game).filter(({ tag }) => PROFILES[tag].cards?.backs === 'typed');
}

export function typingRemarks(game: Game): string[] {
  return typedGamesIn(game).flatMap(remarksOn);
}
