// Who is playing. The name lasts through a reload, and whoever opens the link next is asked for theirs.
import { beginVisit, isFreshVisit, type Store } from '../../internal/results.js';
import { fingerprint } from '../../internal/values.js';
import { element } from '../../player/elements.js';
import type { Homework } from '../../player/stage.js';
import { pupilKey } from '../names.js';
import type { PageData } from '../protocol.js';

const KEY = `playtag:pupil:${location.pathname}`;

function forgetPupil(store: Store): void {
  store.attempt(() => sessionStorage.removeItem(KEY));
}

export function knownPupil(store: Store): string | undefined {
  if (isFreshVisit()) forgetPupil(store);
  return store.attempt(() => sessionStorage.getItem(KEY)) ?? undefined;
}

export function rememberPupil(store: Store, name: string): void {
  store.attempt(() => sessionStorage.setItem(KEY, name));
}

export function homeworkOf(pupil: string, { address, words }: PageData, store: Store, passOn: () => void): Homework {
  const badge = element(
    'button',
    { class: 'header-button pupil', lang: words.lang },
    element('bdi', {}, pupil),
    element('span', {}, words.notYou),
  );
  badge.addEventListener('click', () => {
    forgetPupil(store);
    // So that even under this name, the next pupil gets no end screen, and chooses their own activity.
    beginVisit(store);
    history.replaceState(null, '');
    passOn();
  });
  return { address, pupil, learner: fingerprint(pupilKey(pupil)), badge };
}
