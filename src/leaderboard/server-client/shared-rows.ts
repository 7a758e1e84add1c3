import type { Row } from '../scores/score-store.js';
import type { Sent, Unsent } from './submissions.js';
import { nameKey } from '../scores/names.js';
import type { Page } from './protocol.js';

/** A kiosk's browser makes hundreds of entries. Below the top, only the latest few get a row. */
export const MOST_OWN_ROWS = 3;

type Actions = (own: Sent | Unsent) => Pick<Row, 'remove' | 'rename'>;

/** The server's top entries, then this browser's own from further down, then those that wait to be sent. */
export function sharedRows(page: Page | undefined, sent: Sent[], unsent: Unsent[], actionsFor: Actions): Row[] {
  const rowOf = (id: string, { name, score }: Pick<Row, 'name' | 'score'>, rank?: number): Row => {
    const own = sent.find((each) => each.id === id);
    return { key: id, name, score, rank, own: Boolean(own), ...(own && actionsFor(own)) };
  };
  const top = page?.entries.map((entry, index) => rowOf(String(entry.id), entry, index + 1)) ?? [];
  const further = sent
    .slice(0, MOST_OWN_ROWS)
    .filter(({ id }) => !top.some(({ key }) => key === id))
    .map((own) => {
      const { rank, held } = page?.found?.find(({ id }) => String(id) === own.id) ?? own;
      return rowOf(own.id, own, held ? undefined : rank);
    });
  const waiting = unsent.map((own) => {
    const { name, score } = own;
    return { key: `unsent:${nameKey(name)}`, name, score, own: true, ...actionsFor(own) };
  });
  const placeOf = ({ rank }: Row): number => rank ?? Number.MAX_VALUE;
  return [...[...top, ...further].sort((one, other) => placeOf(one) - placeOf(other)), ...waiting];
}

export function without(page: Page | undefined, ids: (string | undefined)[]): Page | undefined {
  return page && { ...page, entries: page.entries.filter(({ id }) => !ids.includes(String(id))) };
}
