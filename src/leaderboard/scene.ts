// What the leaderboard's views draw from, and the pieces that they share.
import { html } from 'lit';
import type { Setup } from '../core/rules.js';
import type { Language } from '../shell/element/language.js';
import type { DoubleTap } from '../shell/input/double-tap.js';
import type { Watcher } from '../shell/link/watcher.js';
import type { Opened } from './challenge/opener.js';
import { cleanName } from './scores/names.js';
import type { Notice } from './scores/score-store.js';
import type { LeaderboardState } from './state.js';

export interface Scene {
  state: LeaderboardState;
  language: Language;
  watcher: Watcher;
  taps: DoubleTap;
  shared: boolean;
  noRemove: boolean;
}

/** Holds a name's place in a sentence. */
const SLOT = '\ufffc';

export const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A name in another script must not reorder the words around it. */
export function sentence({ language }: Scene, { key, values }: Notice): unknown[] {
  const pieces = language.text(key, { ...values, name: SLOT }).split(SLOT);
  return pieces.flatMap((piece, index) => (index ? [html`<bdi>${values?.name}</bdi>`, piece] : [piece]));
}

export function sentences(scene: Scene, notices: Notice[]): unknown[] {
  return notices.map((notice, index) => [index ? ' ' : '', sentence(scene, notice)]);
}

/** Each press moves the buttons about, so the second half of a double tap would land on another. */
export function aimed({ taps }: Scene, act: () => unknown): (event: MouseEvent) => unknown {
  return (event) => taps.isSecond(event) || act();
}

/** Whether a key sends off a field. If so it does nothing else, such as press the button that focus moves to. */
export function submits(event: KeyboardEvent): boolean {
  if (event.key !== 'Enter' || event.isComposing) return false;
  event.preventDefault();
  return !event.repeat;
}

/** One of the game's own texts. */
export function gameText({ watcher: { link }, language }: Scene, key: string): string {
  return link ? language.text(key, {}, { tag: link.rules.game, texts: link.texts }) : '';
}

/** Empty for a game under the author's own rules. */
export function variantName(scene: Scene, setup: Setup | undefined): string {
  const variant = setup && scene.watcher.link?.variantOf(setup);
  return variant ? gameText(scene, variant) : '';
}

export function variantLabel(scene: Scene, setup: Setup | undefined): string {
  const name = variantName(scene, setup);
  return name && ` (${name})`;
}

/** The score to beat. It is put as a question only while that is open. */
export function challengeSentence(scene: Scene, { name, score = 0, beaten }: Opened): unknown[] {
  const values = { name: cleanName(name) || scene.language.text('friend'), score };
  return sentence(scene, { key: beaten || scene.state.challenges.verdict ? 'friendScored' : 'challenge', values });
}
