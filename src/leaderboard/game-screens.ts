// What a challenge adds to the game's own screens. On a phone or in full screen, the leaderboard is out of sight.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldStyles } from '../theme/field-styles.js';
import type { Insert } from '../shell/link/insert.js';
import type { Opened } from './challenge/opener.js';
import type { Offer } from './offers.js';
import { challengeSentence, fieldOf, gameText, sentence, sentences, submits, type Scene } from './scene.js';
import { LONGEST_NAME } from './scores/names.js';
import type { Notice } from './scores/score-store.js';

/** A player who is still pressing when a game ends has not asked to save it. */
const END_GUARD_MS = 700;

export const gameScreenStyles = css`
  ${fieldStyles}
  .challenge-box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    max-width: 100%;
    justify-self: stretch;
  }
  .challenge-note {
    font-weight: 700;
  }
  .challenge-small {
    font-size: 0.85em;
  }
  /* It stays in the page, so that what comes into it is spoken. */
  .challenge-silent {
    position: absolute;
  }
  .challenge-form {
    display: flex;
    gap: 6px;
  }
  .challenge-form input {
    flex: 1 1 auto;
    width: 11em;
  }
  /* Not the class "primary", which would draw the focus from the screen's own button. */
  .challenge-box button {
    flex: none;
    justify-self: center;
    min-height: 44px;
    padding: 0.3em 0.7em;
    border: var(--_line-width) solid var(--_rim);
    box-shadow: var(--_shadow, inset 0 -3px #0003);
    font-weight: 700;
  }
`;

function renderBox({ language }: Scene, content: TemplateResult): TemplateResult {
  return html`<div class="challenge-box" lang=${language.tag}>${content}</div>`;
}

function renderApology(scene: Scene, apology: Notice): TemplateResult {
  const retry = html`<button class="filled" part="challenge-retry" @click=${apology.retry}>
    ${scene.language.text('retry')}
  </button>`;
  return html`<p part="challenge-note">${sentence(scene, apology)}</p>
    ${apology.retry ? retry : nothing}`;
}

/** A game may say what a variant is, under its name and `Hint`. */
function renderVariant(scene: Scene, { record }: Opened): unknown {
  const { link } = scene.watcher;
  const variant = link?.variantOf(record);
  const hint = `${variant}Hint`;
  return variant
    ? html`<p part="challenge-variant">${gameText(scene, link?.texts?.[hint] ? hint : variant)}</p>`
    : nothing;
}

function renderNote(scene: Scene, challenge: Opened): TemplateResult {
  return html`<p class="challenge-note" part="challenge-note">${challengeSentence(scene, challenge)}</p>`;
}

function renderForm({ state, language }: Scene, offer: Offer): TemplateResult {
  const save = (from: Element): void => {
    if (!state.save(offer)) from.parentElement?.querySelector('input')?.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (submits(event)) save(fieldOf(event));
  };
  const onClick = ({ detail, currentTarget }: MouseEvent): void => {
    if (!detail || performance.now() >= state.endedAt + END_GUARD_MS) save(currentTarget as Element);
  };
  return html`<div class="challenge-form">
    <input
      class="text-field"
      part="challenge-name"
      required
      autocomplete="nickname"
      maxlength=${LONGEST_NAME}
      dir=${state.name ? 'auto' : nothing}
      aria-label=${language.text('yourName')}
      placeholder=${language.text('yourName')}
      .value=${live(state.name)}
      @input=${(event: Event) => state.type(fieldOf(event).value)}
      @keydown=${onKey}
    />
    <button class="filled" part="challenge-save" @click=${onClick}>${language.text('save')}</button>
  </div>`;
}

function renderEnd(scene: Scene, challenge: Opened): TemplateResult {
  const { state } = scene;
  const { last, unsaved } = state.offers;
  const { verdict } = state.challenges;
  const reminder: Notice | undefined =
    last?.savedAs && unsaved ? { key: 'earlierUnsaved', values: { score: unsaved.score } } : undefined;
  const notices = [state.notice, state.scores.standings.trouble, reminder]
    .filter((notice) => notice !== undefined)
    .filter(({ key }) => key !== verdict);
  return html`${renderNote(scene, challenge)} ${last && !last.savedAs ? renderForm(scene, last) : nothing}
    <p class="challenge-small ${notices.length ? '' : 'challenge-silent'}" part="challenge-status" role="status">
      ${sentences(scene, notices)}
    </p>`;
}

export function insertFor(scene: Scene): Insert | undefined {
  const { challenges } = scene.state;
  const { current, apology } = challenges;
  if (!current) {
    const note = apology && renderBox(scene, renderApology(scene, apology));
    // On an end screen it would keep the player there.
    const hasEnded = scene.watcher.link?.run?.state.outcome;
    return note && (hasEnded ? { notice: note } : { start: note, paused: note });
  }
  const note = renderBox(scene, html`${renderNote(scene, current)}${renderVariant(scene, current)}`);
  return {
    start: note,
    paused: note,
    end: renderBox(scene, renderEnd(scene, current)),
    // The game speaks its end before it tells its watchers of it.
    get endTitle() {
      const { verdict } = challenges;
      return verdict && scene.language.text(verdict);
    },
  };
}
