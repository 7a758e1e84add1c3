import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Setup } from '../core/rules.js';
import { icon } from '../shell/element/icons.js';
import { isDaily } from '../shell/game/seed.js';
import { codeIn, hasAddress } from './challenge/invitation.js';
import type { Notice, Standings } from './scores/score-store.js';
import { LONGEST_NAME } from './scores/names.js';
import type { Offer } from './offers.js';
import { renderRows } from './rows-view.js';
import {
  aimed,
  challengeSentence,
  fieldOf,
  sentences,
  submits,
  variantLabel,
  variantName,
  type Scene,
} from './scene.js';

const CHECK = 'M5 13l5 5 9-11';

function renderChallenge(scene: Scene): unknown {
  const { state, language, shared } = scene;
  const challenge = state.challenges.current;
  if (!challenge) return nothing;
  const add = html`<button
    class="primary filled"
    part="add"
    @click=${aimed(scene, () => state.addChallenge(challenge))}
  >
    ${language.text('addChallenge')}
  </button>`;
  // On a shared board, whether a name is shown to everyone is its owner's choice.
  return html`<div class="panel challenge" part="challenge">
    <p>${challengeSentence(scene, challenge)}${variantLabel(scene, challenge.record)}</p>
    ${challenge.added || shared ? nothing : add}
    <button class="primary" part="dismiss" @click=${aimed(scene, () => state.dismissChallenge())}>
      ${language.text('dismiss')}
    </button>
  </div>`;
}

function renderVariants(scene: Scene): unknown {
  const { state, language } = scene;
  const { variants } = state;
  const shown = variantName(scene, state.shown);
  const renderVariant = (setup: Setup): TemplateResult => {
    const name = variantName(scene, setup);
    const pressed = name === shown;
    const turn = (): void => state.turnTo(setup);
    return html`<button class=${pressed ? 'filled' : ''} part="variant" aria-pressed=${pressed} @click=${turn}>
      ${name || language.text('standard')}
    </button>`;
  };
  return variants.length ? html`<div class="choices">${variants.map(renderVariant)}</div>` : nothing;
}

function renderResults(scene: Scene, chosen: Offer): TemplateResult {
  const { state, language } = scene;
  const { all, last } = state.offers;
  if (all.length < 2) return html`<p>${language.text('yourScore', { score: chosen.score })}</p>`;
  const saved = html`<span role="img" aria-label=${language.text('saved')}>${icon(CHECK)}</span>`;
  const renderResult = (offer: Offer): TemplateResult =>
    html`<button
      class=${offer === chosen ? 'filled' : ''}
      part="result"
      aria-pressed=${offer === chosen}
      @click=${() => state.choose(offer)}
    >
      ${language.text(offer === last ? 'lastGame' : 'earlierGame')}${variantLabel(scene, offer.record)}
      <b>${language.number(offer.score)}${offer.savedAs ? saved : nothing}</b>
    </button>`;
  return html`<div class="choices">${all.map(renderResult)}</div>`;
}

/** A friend who follows a link to a shared board would look for the challenger there in vain. */
function isUnlisted({ state: { offers }, shared }: Scene): boolean {
  return shared && offers.chosen !== undefined && !offers.chosen.decided;
}

function renderOffer(scene: Scene): unknown {
  const { state, language } = scene;
  const offer = state.offers.chosen;
  if (!offer) return nothing;
  const { unsaved } = state.offers;
  const save = (from: Element): unknown => state.save(offer) || from.closest('.panel')?.querySelector('input')?.focus();
  const onKey = (event: KeyboardEvent): unknown => submits(event) && save(fieldOf(event));
  const onSave = (event: MouseEvent): unknown => scene.taps.isSecond(event) || save(event.currentTarget as Element);
  const hints: Notice[] = [];
  if (unsaved && unsaved !== offer) hints.push({ key: 'earlierUnsaved', values: { score: unsaved.score } });
  if (isUnlisted(scene) && !state.invitation) hints.push({ key: 'saveToShow' });
  const saving = html`<label>
      ${language.text('yourName')}
      <input
        class="text-field"
        part="name"
        required
        aria-describedby=${hints.length ? 'hint' : nothing}
        dir="auto"
        autocomplete="nickname"
        maxlength=${LONGEST_NAME}
        .value=${live(state.name)}
        @input=${(event: Event) => state.type(fieldOf(event).value)}
        @keydown=${onKey}
      />
    </label>
    <button class="primary filled" part="save" @click=${onSave}>${language.text('save')}</button>`;
  const link = html`<label class="wide">
    ${language.text(hasAddress() ? 'link' : 'code')}
    <input
      class="text-field"
      part="link"
      readonly
      dir="ltr"
      value=${state.invitation ?? ''}
      @focus=${(event: Event) => fieldOf(event).select()}
    />
  </label>`;
  return html`<div class="panel">
    ${renderResults(scene, offer)}
    ${hints.length ? html`<p class="hint" id="hint" part="hint">${sentences(scene, hints)}</p>` : nothing}
    ${offer.savedAs ? nothing : saving}
    <button class="primary" part="share" @click=${aimed(scene, () => state.share(offer))}>
      ${language.text('share')}
    </button>
    ${state.invitation ? link : nothing}
  </div>`;
}

function renderStatus(scene: Scene, trouble: Notice | undefined): TemplateResult {
  const { state, language } = scene;
  const reminder: Notice | undefined = state.invitation && isUnlisted(scene) ? { key: 'saveToShow' } : undefined;
  // A challenge's end screen says the same, and once is enough.
  const politeness = state.challenges.verdict ? 'off' : 'polite';
  const notices = [state.notice, reminder, trouble].filter((notice) => notice !== undefined);
  const renderButton = (part: 'undo' | 'retry'): unknown => {
    const notice = notices.find((each) => each[part]);
    const act = (): void => {
      if (notice === state.notice) state.say();
      notice?.[part]?.();
    };
    return (
      notice && html`<button class="primary" part=${part} @click=${aimed(scene, act)}>${language.text(part)}</button>`
    );
  };
  return html`<div class="news ${notices.length ? 'told' : ''}">
    <p class="status" part="status" role="status" aria-live=${politeness}>${sentences(scene, notices)}</p>
    ${renderButton('undo')}${renderButton('retry')}
  </div>`;
}

/** A board that has a score on its way, or is about to get one, does not ask for a game to be finished. */
function renderEmpty({ state, language }: Scene, { known, waiting, trouble }: Standings): unknown {
  const { offers, shownBoard } = state;
  const isOffered = offers.all.some(({ board, savedAs }) => !savedAs && board === shownBoard?.key);
  const isSilent = known ? waiting || isOffered : trouble;
  return isSilent ? nothing : html`<p class="empty">${language.text(known ? 'noScores' : 'loadingScores')}</p>`;
}

function renderCodeField({ state, language }: Scene): TemplateResult {
  const take = (event: Event): void => {
    const field = fieldOf(event);
    const code = codeIn(field.value) ?? field.value.trim();
    if (!code) return;
    field.value = '';
    state.challenges.open(code, true);
  };
  const onInput = (event: InputEvent): unknown =>
    event.data?.length !== 1 && codeIn(fieldOf(event).value) && take(event);
  return html`<label class="wide code" part="paste">
    ${language.text('pasteCode')}
    <input class="text-field" part="code" dir="ltr" autocomplete="off" @input=${onInput} @change=${take} />
  </label>`;
}

export function renderLeaderboard(scene: Scene): TemplateResult {
  const { state, language, watcher } = scene;
  const { shown } = state;
  const { standings } = state.scores;
  const day = shown && isDaily(watcher.game?.seed ?? null) ? html`<time dir="ltr">${shown.seed}</time>` : nothing;
  const list = standings.rows.length ? renderRows(scene, standings.rows) : renderEmpty(scene, standings);
  return html`<div
    class="frame ${language.loading ? 'translating' : ''}"
    part="frame"
    role="group"
    tabindex="-1"
    lang=${language.tag}
    aria-labelledby="title"
  >
    <div role="status">${renderChallenge(scene)}</div>
    <p class="title" id="title" part="title">${language.text('leaderboard')}${variantLabel(scene, shown)} ${day}</p>
    ${renderVariants(scene)} ${renderOffer(scene)} ${renderStatus(scene, standings.trouble)} ${list}
    ${hasAddress() ? nothing : renderCodeField(scene)}
  </div>`;
}
