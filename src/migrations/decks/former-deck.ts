// Some decks got a new fingerprint when faces got formatting. This is all of that which a game's entry carries.
import { part } from '../../core/part.js';
import type { Deck } from '../../decks/model/card.js';
import { Store } from '../../shell/element/storage.js';
import type { Host } from '../../shell/game/feature.js';
import { isReadAnew } from './read-anew.js';

const loadCarrier = part(() => import('./carry-over.js'));

/** Absent until a deck has needed it. If it did not load, it is empty, and games go on without it. */
export let carrier: Partial<Awaited<ReturnType<typeof loadCarrier>>> | undefined;

/** Whether a game has to wait for the carrier. A browser that has nothing stored never does. */
export function awaitsCarrier(host: Host, deck: Deck): unknown {
  return (
    !carrier &&
    new Store(() => !host.settings.values.noStorage).attempt(() => localStorage.length) &&
    isReadAnew(host, deck) &&
    loadCarrier()
      .catch(() => ({}))
      .then((loaded) => {
        carrier = loaded;
        host.changed();
      })
  );
}
