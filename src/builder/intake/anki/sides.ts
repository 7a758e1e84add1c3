// Which fields make a card, until the author says otherwise: those that Anki shows on each side.
import { mostly, type Column, type Columns } from '../../../internal/decks.js';
import type { NoteType } from './collection.js';

type Kind = 'words' | 'image' | 'audio';

/** As in `{{Front}}` and `{{cloze:Text}}`. */
const FIELD = /{{((?:[^{}:]*:)*)([^{}:]*)}}/g;
/** On a question, these stand for what is to be typed, or is hidden at first. */
const HIDING = /\b(type|hint):/;

function kindOf(cell: string): Kind | undefined {
  if (cell.replace(/<[^<>]*>|&nbsp;/g, '').trim()) return 'words';
  return /<img\b/i.test(cell) ? 'image' : /<audio\b/i.test(cell) ? 'audio' : undefined;
}

/** What a field mostly holds, and whether most notes have anything in it. */
function judged(cells: readonly string[]): { kind?: Kind; isUsual: boolean } {
  const kinds = cells.flatMap((cell) => kindOf(cell) ?? []);
  const medium = (['image', 'audio'] as const).find((kind) => mostly(kinds, (each) => each === kind));
  return { kind: kinds.length ? (medium ?? 'words') : undefined, isUsual: kinds.length * 2 > cells.length };
}

export function columnsFor({ fields, question, answer }: NoteType, notes: readonly string[][]): Columns {
  const held = fields.map((_, place) => judged(notes.map((cells) => cells[place] ?? '')));
  const filled = [...fields.keys()].filter((place) => held[place].kind);
  const shownBy = (template: string, counts: (filters: string) => boolean): number[] =>
    [...template.matchAll(FIELD)]
      .flatMap(([, filters, field]) => (counts(filters) ? fields.indexOf(field.trim()) : []))
      .filter((place) => held[place]?.kind);

  const cloze = shownBy(question, (filters) => filters.includes('cloze:'));
  const asked = cloze.length ? cloze : shownBy(question, (filters) => !HIDING.test(filters));
  const front = asked.length ? asked : filled.slice(0, 1);
  const told = shownBy(answer + question, () => true).filter((place) => !front.includes(place));
  const back = told.length || cloze.length ? told : filled.filter((place) => !front.includes(place));

  const columns: (Column | undefined)[] = fields.map(() => undefined);
  function fill(places: number[], main: Column, image: Column, audio: Column): void {
    const usual = places.filter((place) => held[place].isUsual);
    const first = (kind: Kind, among: number[]): number | undefined => among.find((place) => held[place].kind === kind);
    const own = first('words', usual) ?? usual[0] ?? places[0];
    const others = cloze.length ? [] : places.filter((place) => place !== own);
    const roles = [
      [own, main],
      [first('image', others), image],
      [first('audio', others), audio],
    ] as const;
    for (const [place, role] of roles) if (place !== undefined) columns[place] = role;
  }
  fill(front, 'face', 'image', 'audio');
  fill(back, 'match', 'match-image', 'match-audio');
  return columns;
}
