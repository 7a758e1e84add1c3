// Which columns are a card's sides, where no names of the kit's say so.
import { isCloze } from './anki.js';
import { contentsOf, type Contents } from './contents.js';
import type { Top } from './header.js';
import { headingOf, type Heading } from './headings.js';
import { columnOf, quoted } from './rows.js';

/** The places of a face, a partner and a note. A gap is a card with no partner. */
export type Places = (number | undefined)[];

export interface Sides {
  places: Places;
  /** Another choice that is as likely, and why. */
  rival?: { cause: string; places: Places };
}

interface Candidate {
  place: number;
  contents: Contents;
  heading?: Heading;
  /** How well it would do as a side. From `FIT` up, it is one unless another is better. */
  merit: number;
}

const MERITS: Record<Contents, number> = {
  words: 4,
  questions: 3,
  sentences: 3,
  media: 3,
  numbers: 2,
  phonetics: 1,
  labels: 1,
  extras: 0,
  ids: 0,
};
const FIT = 3;
const MOST_JUDGED = 100;

function candidateAt({ header, body }: Top, place: number): Candidate {
  const contents = contentsOf(body, place);
  const heading = header && headingOf(header.cells[place] ?? '');
  const isNamedSide = heading && heading.role !== 'aside' && MERITS[contents] > 1;
  const named = isNamedSide ? (heading.role === 'side' && !heading.isLanguage ? 1 : 2) : heading ? -2 : 0;
  return { place, contents, heading, merit: MERITS[contents] + named };
}

/** The best first. One that is named as a face, or stands left of the face, is worth less. */
function rankedAsPartners(candidates: readonly Candidate[], face: Candidate): Candidate[] {
  const worth = ({ merit, heading, place }: Candidate): number =>
    merit - (heading?.role === 'face' ? 2.5 : 0) - (place < face.place ? 0.5 : 0);
  return candidates.toSorted((one, other) => worth(other) - worth(one));
}

function placesOf(candidates: readonly Candidate[]): Places {
  return candidates.slice(0, 3).map(({ place }) => place);
}

function nameOf({ header }: Top, { place }: Candidate): string {
  return header?.cells[place]?.trim() ? `column ${quoted(header.cells[place].trim())}` : `column ${place + 1}`;
}

/** Three columns or more, none of which only numbers the rows. */
function amongMany(top: Top, candidates: Candidate[], inOrder: boolean): Sides {
  const [first, second] = candidates;
  const plain = placesOf(candidates);
  // A face stands left of its partner, so the first column that will do is the face, unless another is named as one.
  const fit = candidates.filter(({ merit, heading }) => merit >= FIT && heading?.role !== 'match');
  // Its answer follows it, and what comes before is its topic.
  const question = fit.find(
    ({ contents, place }) =>
      contents === 'questions' && candidates.length > 3 && place < (fit.at(-1) as Candidate).place,
  );
  const face = fit.find(({ heading }) => heading?.role === 'face') ?? question ?? fit[0] ?? first;
  const [best, next] = rankedAsPartners(
    candidates.filter((each) => each !== face),
    face,
  );
  const isNamed = (each: Candidate): boolean => each.merit > MERITS[each.contents];
  const isNarrow = candidates.filter(({ contents }) => contents !== 'extras').length <= 3;

  // A face, a partner and a note, as the manual has it.
  const secondWillDo = second === best || (second.merit >= FIT && (second.merit >= best.merit - 1 || !isNamed(best)));
  const isTie = isNamed(best) && best.merit === next.merit;
  const keepsOrder = inOrder ? !['labels', 'extras'].includes(second.contents) : secondWillDo && isNarrow && !isTie;
  if (face === first && keepsOrder) return { places: plain };

  const places = [face.place, best.place];
  const passedOver = candidates.find(
    (each) => each !== face && each.place < best.place && each.heading?.role !== 'aside',
  );
  if (isNarrow && passedOver && !isNamed(best))
    return {
      places,
      rival: { cause: `${nameOf(top, passedOver)} does not look like a side of a card`, places: plain },
    };
  if (best.merit < FIT)
    return { places, rival: { cause: `${nameOf(top, best)} may be no partner`, places: [face.place] } };
  const isClose = next.merit >= best.merit || (next.merit >= FIT && next.place < best.place && !isNamed(best));
  const cause = `${nameOf(top, best)} and ${nameOf(top, next)} could each be the partner`;
  return { places, rival: isClose ? { cause, places: [face.place, next.place] } : undefined };
}

/** Two columns are a face and its partner, unless the second may be something less. */
function betweenTwo({ header, body }: Top, [first, second]: Candidate[], inOrder: boolean, isApart: boolean): Sides {
  if (!inOrder && first.heading?.role === 'match' && second.heading?.role === 'face')
    return { places: [second.place, first.place] };
  const places = [first.place, second.place];
  const missing = columnOf(body, second.place).filter((cell) => !cell).length;
  if (missing > Math.max(2, body.length / 3) && first.contents !== 'media')
    return { places, rival: { cause: 'many rows have no partner', places: [first.place] } };
  const mayBeNotes = isApart && !header && second.contents === 'sentences';
  const cause = `column ${first.place + 2} is empty, so the next may hold notes`;
  return { places, rival: mayBeNotes ? { cause, places: [first.place, undefined, second.place] } : undefined };
}

/** Running numbers are a side where there is nothing else, as in `1,uno`. */
function besideNumbers(top: Top, all: Candidate[], others: Candidate[]): Sides {
  const hasWords = ({ place }: Candidate): boolean => columnOf(top.body, place).some((cell) => /\p{L}/u.test(cell));
  const rival = { cause: `${nameOf(top, all[0])} may only number the rows`, places: placesOf(all) };
  return others.filter(hasWords).length > 1 ? { places: placesOf(others), rival } : { places: placesOf(all) };
}

/** `open` are the places of the columns that have anything in them. `inOrder`: the header's names say nothing. */
export function chooseSides(top: Top, open: readonly number[], inOrder: boolean): Sides {
  const all = open.slice(0, MOST_JUDGED).map((place) => candidateAt(top, place));
  const firstFit = all.findIndex(({ merit }) => merit >= FIT);
  const others = all.filter(({ contents }, index) => contents !== 'ids' || (firstFit >= 0 && index > firstFit));
  const telling = others.filter(({ contents }) => contents !== 'labels' && contents !== 'extras');
  if (others.length < all.length && telling.length < 2) return besideNumbers(top, all, others);
  // A cloze is both sides by itself.
  if (others.length < 2 || columnOf(top.body, others[0].place).some(isCloze)) return { places: placesOf(others) };
  if (others.length > 2) return amongMany(top, others, inOrder);
  return betweenTwo(top, others, inOrder, open.length === 2 && open[1] === open[0] + 2);
}
