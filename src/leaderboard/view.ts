import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Setup } from '../core/rules.js';
import type { DoubleTap } from '../shell/input/double-tap.js';
import { CROSS, icon } from '../shell/element/icons.js';
import type { Language } from '../shell/element/language.js';
import { isDaily } from '../shell/game/seed.js';
import type { Watcher } from '../shell/link/watcher.js';
import type { LeaderboardState } from './state.js';
import { codeIn, hasAddress } from './challenge/invitation.js';
import type { Notice, Row } from './scores/score-store.js';
import { cleanName, LONGEST_NAME } from './scores/names.js';
import type { Offer } from './offers.js';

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

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A name in another script must not reorder the words around it. */
function sentence({ language }: Scene, { key, values }: Notice): unknown[] {
  const pieces = language.text(key, { ...values, name: SLOT }).split(SLOT);
  return pieces.flatMap((piece, index) => (index ? [html`<bdi>${values?.name}</bdi>`, piece] : [piece]));
}

/** Each press moves the buttons about, so the second half of a double tap would land on another. */
function aimed({ taps }: Scene, act: () => unknown): (event: MouseEvent) => unknown {
  return (event) => taps.isSecond(event) || act();
}

/** Empty for a game under the author's own rules. */
function variantName({ watcher: { link }, language }: Scene, setup: Setup | undefined): string {
  const variant = setup && link?.variantOf(setup);
  return link && variant ? language.text(variant, {}, { tag: link.rules.game, texts: link.texts }) : '';
}

function variantLabel(scene: Scene, setup: Setup | undefined): string {
  const name = variantName(scene, setup);
  return name && ` (${name})`;
}

function renderChallenge(scene: Scene): unknown {
  const { state, language, shared } = scene;
  const challenge = state.challenges.current;
  if (!challenge) return nothing;
  const values = { name: cleanName(challenge.name) || language.text('friend'), score: challenge.score ?? 0 };
  const add = html`<button
    class="primary filled"
    part="add"
    @click=${aimed(scene, () => state.addChallenge(challenge))}
  >
    ${language.text('addChallenge')}
  </button>`;
  // On a shared board, whether a name is shown to everyone is its owner's choice.
  return html`<div class="panel challenge" part="challenge">
    <p>${sentence(scene, { key: 'challenge', values })}${variantLabel(scene, challenge.record)}</p>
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
  const { all } = state.offers;
  if (all.length < 2) return html`<p>${language.text('yourScore', { score: chosen.score })}</p>`;
  const renderResult = (offer: Offer, index: number): TemplateResult =>
    html`<button
      class=${offer === chosen ? 'filled' : ''}
      part="result"
      aria-pressed=${offer === chosen}
      @click=${() => state.choose(offer)}
    >
      ${language.text(index ? 'lastGame' : 'earlierGame')}${variantLabel(scene, offer.record)}
      <b>${language.number(offer.score)}</b>
    </button>`;
  return html`<div class="choices">${all.map(renderResult)}</div>`;
}

function renderOffer(scene: Scene): unknown {
  const { state, language } = scene;
  const offer = state.offers.chosen;
  if (!offer) return nothing;
  const onKey = ({ key, isComposing, repeat }: KeyboardEvent): unknown =>
    key === 'Enter' && !isComposing && !repeat && state.save(offer);
  const saving = html`<label>
      ${language.text('yourName')}
      <input
        part="name"
        required
        dir="auto"
        autocomplete="nickname"
        maxlength=${LONGEST_NAME}
        .value=${state.name}
        @input=${(event: Event) => state.rename(fieldOf(event).value)}
        @keydown=${onKey}
      />
    </label>
    <button class="primary filled" part="save" @click=${aimed(scene, () => state.save(offer))}>
      ${language.text('save')}
    </button>`;
  const link = html`<label class="wide">
    ${language.text(hasAddress() ? 'link' : 'code')}
    <input
      part="link"
      readonly
      dir="ltr"
      value=${state.invitation ?? ''}
      @focus=${(event: Event) => fieldOf(event).select()}
    />
  </label>`;
  return html`<div class="panel">
    ${renderResults(scene, offer)} ${offer.saved ? nothing : saving}
    <button class="primary" part="share" @click=${aimed(scene, () => state.share(offer))}>
      ${language.text('share')}
    </button>
    ${state.invitation ? link : nothing}
  </div>`;
}

function renderStatus(scene: Scene, trouble: Notice | undefined): TemplateResult {
  const { state, language } = scene;
  const notices = [state.notice, trouble].filter((notice) => notice !== undefined);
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
  const sentences = notices.map((notice, index) => [index ? ' ' : '', sentence(scene, notice)]);
  return html`<div class="news ${notices.length ? 'told' : ''}">
    <p class="status" part="status" role="status">${sentences}</p>
    ${renderButton('undo')}${renderButton('retry')}
  </div>`;
}

function renderRow(scene: Scene, { name, score, rank, own, remove }: Row, index: number): TemplateResult {
  const { language, noRemove } = scene;
  const button =
    remove &&
    html`<button part="remove" aria-label=${language.text('remove', { name })} @click=${aimed(scene, remove)}>
      ${icon(CROSS)}
    </button>`;
  const classes = `${own ? 'own' : ''} ${rank === index + 1 ? '' : 'apart'}`;
  return html`<li class=${classes} part="entry${own ? ' own' : ''}" aria-current=${own ? 'true' : nothing}>
    <span class="rank ${rank === 1 ? 'filled' : ''}">${rank ? language.number(rank) : '…'}</span>
    <span class="who"><bdi>${name}</bdi></span>
    <b>${language.number(score)}</b>
    ${noRemove ? nothing : button}
  </li>`;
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
    ${language.text('pasteCode')} <input part="code" dir="ltr" autocomplete="off" @input=${onInput} @change=${take} />
  </label>`;
}

export function renderLeaderboard(scene: Scene): TemplateResult {
  const { state, language, watcher, noRemove } = scene;
  const { shown } = state;
  const { rows, known, trouble } = state.scores.standings;
  const day = shown && isDaily(watcher.game?.seed ?? null) ? html`<time dir="ltr">${shown.seed}</time>` : nothing;
  const list = html`<ol class=${!noRemove && rows.some(({ remove }) => remove) ? 'removable' : ''}>
    ${repeat(
      rows,
      ({ key }) => key,
      (row, index) => renderRow(scene, row, index),
    )}
  </ol>`;
  const empty =
    known || !trouble ? html`<p class="empty">${language.text(known ? 'noScores' : 'loadingScores')}</p>` : nothing;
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
    ${renderVariants(scene)} ${renderOffer(scene)} ${renderStatus(scene, trouble)} ${rows.length ? list : empty}
    ${hasAddress() ? nothing : renderCodeField(scene)}
  </div>`;
}
