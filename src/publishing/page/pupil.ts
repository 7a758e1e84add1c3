// Who is playing. The name lasts through a reload, and whoever opens the link next is asked for theirs.
import { isFreshVisit, Store } from '../../internal/results.js';
import { fingerprint } from '../../internal/values.js';
import { element } from '../../player/elements.js';
import type { Homework } from '../../player/stage.js';
import { pupilKey } from '../names.js';
import type { PageData } from '../protocol.js';

const KEY = `playtag:pupil:${location.pathname}`;

export const store = new Store(() => true);

function forgetPupil(): void {
  store.attempt(() => sessionStorage.removeItem(KEY));
}

export function knownPupil(): string | undefined {
  if (isFreshVisit()) forgetPupil();
  return store.attempt(() => sessionStorage.getItem(KEY)) ?? undefined;
}

export function rememberPupil(name: string): void {
  store.attempt(() => sessionStorage.setItem(KEY, name));
}

export function homeworkOf(pupil: string, { address, words }: PageData): Homework {
  const badge = element(
    'button',
    { class: 'pupil', lang: words.lang },
    element('bdi', {}, pupil),
    element('span', {}, words.notYou),
  );
  badge.addEventListener('click', () => {
    forgetPupil();
    location.reload();
  });
  return { address, pupil, learner: fingerprint(pupilKey(pupil)), badge };
}
