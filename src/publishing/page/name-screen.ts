// Where a pupil picks or types their name. Meanwhile it sends whatever still waits in this browser.
import { cleanName, LONGEST_NAME, SendQueue, SENDING_TEXTS, type Sending, type Store } from '../../internal/results.js';
import { coverOf } from '../../player/cover.js';
import { element } from '../../player/elements.js';
import type { Game } from '../../player/game.js';
import type { Stage } from '../../player/stage.js';
import { distinctNames, pupilKey } from '../names.js';
import type { PageData, Words } from '../protocol.js';

const MOST_NAMES_SHOWN = 300;
const DOUBLE_TAP_MS = 400;

const plain = (name: string): string => pupilKey(name).normalize('NFD').replace(/\p{M}/gu, '');

/** A name that is typed without its accents, or without its surname, is that of the one pupil on the list whom it fits. */
function listedAs(typed: string, classList: string[]): string {
  const fits = [
    (name: string): boolean => pupilKey(name) === pupilKey(typed),
    (name: string): boolean => plain(name) === plain(typed),
    (name: string): boolean => plain(name).split(/[ ,]+/).includes(plain(typed)),
  ];
  const found = fits.map((test) => classList.filter(test)).find(({ length }) => length);
  return found?.length === 1 ? found[0] : typed;
}

function dueLine({ dueAt, words }: PageData): HTMLElement | undefined {
  if (dueAt === null) return undefined;
  const format = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: 'numeric' } as const;
  const own = navigator.languages.find((each) => each.split('-')[0] === words.lang);
  const date = new Date(dueAt).toLocaleString(own ?? words.lang, format);
  return element('p', { class: 'due' }, words.due.replace('{date}', date));
}

/** It gives no grade: the next pupil may be reading it. */
function lineAbout({ name, state }: Sending, words: Words): HTMLElement {
  if (state === 'sent')
    return element(
      'p',
      {},
      words.handedIn.replace('{name}', () => name),
    );
  return element('p', {}, element('bdi', {}, name), ': ', words[SENDING_TEXTS[state]]);
}

/** Tells how the results that were waiting have fared, until `signal` ends it. */
function sendWaiting(store: Store, words: Words, signal: AbortSignal): [news: HTMLElement, earlierNames: string[]] {
  const news = element('div', { class: 'news', role: 'status' });
  const queue = new SendQueue(store, () => {
    const lines = queue.all.filter(({ mark }) => waited.has(mark)).map((each) => lineAbout(each, words));
    news.replaceChildren(...new Map(lines.map((line) => [line.textContent, line])).values());
  });
  const waited = new Set(queue.all.filter(({ state }) => state === 'waiting').map(({ mark }) => mark));
  queue.keepSending(signal);
  return [news, distinctNames(queue.all.map(({ name }) => name).reverse())];
}

export function askName(stage: Stage, game: Game, data: PageData, store: Store): Promise<string> {
  const { words } = data;
  const leaving = new AbortController();
  const [news, earlierNames] = sendWaiting(store, words, leaving.signal);
  const names = data.names.length ? data.names : earlierNames;
  const field = element('input', {
    ...{ id: 'name', dir: 'auto', maxlength: String(LONGEST_NAME), enterkeyhint: 'go' },
    ...{ autocomplete: 'off', autocorrect: 'off', spellcheck: 'false', autocapitalize: 'words' },
  }) as HTMLInputElement;
  const start = element('button', { class: 'start' }, words.start);
  const fault = element('p', { class: 'fault', role: 'alert' });
  const list = element('ul', { class: 'names', 'aria-labelledby': 'lead' });

  return new Promise((resolve) => {
    const take = (given: string): void => {
      const name = cleanName(given);
      fault.textContent = name ? '' : words.nameFirst;
      if (!name) return field.focus();
      leaving.abort();
      start.ariaDisabled = 'true';
      // The second half of a double tap would land on the game.
      document.body.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP_MS);
      resolve(listedAs(name, data.names));
    };
    const offerNames = (): void => {
      const typed = plain(field.value.trim());
      const found = names.filter((name) => plain(name).includes(typed));
      const choices = found
        .slice(0, MOST_NAMES_SHOWN)
        .map((name) => Object.assign(element('button', { dir: 'auto' }, name), { onclick: () => take(name) }));
      const more = found.length > MOST_NAMES_SHOWN ? ['…'] : [];
      list.replaceChildren(...[...choices, ...more].map((choice) => element('li', {}, choice)));
    };
    field.addEventListener('input', offerNames);
    // It is no <form>, which a sandboxed frame would not submit.
    field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      // Or it would press whatever gets the focus next.
      event.preventDefault();
      take(field.value);
    });
    start.addEventListener('click', () => take(field.value));
    offerNames();
    field.setAttribute('aria-labelledby', 'lead');
    const asking = element('div', { class: 'asking' }, element('div', { class: 'typing' }, field, start), fault, list);
    stage.cover(
      game,
      coverOf(game, { kind: 'naming', lang: words.lang, lead: words.yourName, note: dueLine(data) }, news, asking),
    );
    // On a phone, the keyboard would hide the class list.
    if (!data.names.length || matchMedia('(hover: hover)').matches) field.focus();
  });
}
