import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_NAME } from '../../leaderboard/scores/names.js';
import type { Language } from '../../shell/element/language.js';
import { markOf } from '../result.js';
import type { Receipt, Waiting } from './outbox.js';
import { SENDING_TEXTS, type Sending } from './send-queue.js';
import type { HandIn } from './state.js';

function fieldBeside({ currentTarget }: Event): HTMLInputElement | null | undefined {
  return (currentTarget as Element).closest('.hand-in')?.querySelector('input, textarea');
}

/** `standing` is the key of what it says when there is no news. */
function renderNews({ news }: HandIn, language: Language, standing?: string): TemplateResult {
  const key = news ?? standing;
  const mood = news && news !== 'resultCopied' ? 'wrong' : '';
  return html`<p class="news ${mood}" role="status">${key && language.text(key)}</p>`;
}

/** With the name and grade in front, so that the pupil sees what they send. */
function renderCode(state: HandIn, { name, grade, code }: Receipt, language: Language): TemplateResult {
  const message = `${state.isGraded ? `${name}, ${language.text('percent', { number: grade })}` : name}: ${code}`;
  const copy = async (event: Event): Promise<void> => {
    const field = fieldBeside(event);
    if (await state.copy(message)) return;
    // A page on plain http, or in a frame, may have only the old way. Failing that too, the code is selected.
    field?.select();
    document.execCommand('copy');
  };
  // Putting the share sheet away is no fault.
  const share = (): unknown => navigator.share({ text: message }).catch(() => {});
  return html`<div class="hand-in">
    ${renderNews(state, language, 'sendCode')}
    <div class="row">
      <textarea
        class="text-field"
        part="result-code"
        readonly
        rows="1"
        dir="ltr"
        aria-label=${language.text('sendCode')}
        .value=${message}
        @focus=${({ target }: Event) => (target as HTMLTextAreaElement).select()}
      ></textarea>
      <button class="primary filled" part="copy" aria-description=${language.text('sendCode')} @click=${copy}>
        ${language.text('copy')}
      </button>
      ${'share' in navigator ? html`<button class="primary filled" part="send" @click=${share}>${language.text('send')}</button>` : nothing}
    </div>
  </div>`;
}

function describe({ isGraded }: HandIn, { grade, at }: Waiting | Receipt, language: Language): string {
  const time = new Date(at).toLocaleString(language.tag, { weekday: 'short', hour: 'numeric', minute: 'numeric' });
  return isGraded ? `${language.text('percent', { number: grade })} · ${time}` : time;
}

function renderChoices(state: HandIn, language: Language): TemplateResult {
  const { choices, chosen } = state;
  const pick = ({ target }: Event): void => state.pick((target as HTMLSelectElement).value);
  return html`<select class="text-field" part="waiting" aria-label=${language.text('whichResult')} @change=${pick}>
    ${choices.map((each) => {
      const mark = markOf(each.record);
      return html`<option value=${mark} .selected=${live(mark === markOf((chosen as Waiting).record))}>
        ${describe(state, each, language)}
      </option>`;
    })}
  </select>`;
}

/** It is no `<form>`, which a sandboxed frame would not submit. */
function renderForm(state: HandIn, language: Language, isEnd: boolean): TemplateResult {
  const send = (event: Event): void => {
    const field = fieldBeside(event);
    state.send();
    if (state.news === 'nameFirst') field?.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    send(event);
  };
  return html`<div class="hand-in">
    ${renderNews(state, language, !isEnd ? 'whichResult' : state.isInherited ? 'notYours' : undefined)}
    ${state.choices.length > 1 || !isEnd ? renderChoices(state, language) : nothing}
    <div class="row">
      <input
        class="text-field"
        part="pupil"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="send"
        maxlength=${LONGEST_NAME}
        aria-label=${language.text('yourName')}
        placeholder=${language.text('yourName')}
        ?readonly=${Boolean(state.pupil)}
        .value=${live(state.pupil || state.name)}
        @input=${({ target }: Event) => (state.name = (target as HTMLInputElement).value)}
        @keydown=${onKey}
      />
      <button class="primary filled" part="hand-in" aria-disabled=${state.busy || nothing} @click=${send}>
        ${language.text('handIn')}
      </button>
    </div>
  </div>`;
}

function renderReceipt(state: HandIn, receipt: Receipt, language: Language): TemplateResult {
  if (receipt.code) return renderCode(state, receipt, language);
  return html`<p class="verdict filled good">${language.text('handedIn', { name: receipt.name })}</p>`;
}

/** One line stays from the first try to the answer, so that each change is announced. */
function renderSending(
  { queue }: HandIn,
  { state, name }: Pick<Sending, 'state' | 'name'>,
  language: Language,
): TemplateResult {
  const isSent = state === 'sent';
  const key = isSent ? 'handedIn' : queue.isBusy ? 'resultSending' : SENDING_TEXTS[state];
  const looks = isSent ? 'verdict filled good' : `report-line ${queue.isBusy ? '' : 'wrong'}`;
  const retry = html`<button
    class="second"
    part="send-again"
    aria-disabled=${queue.isBusy || nothing}
    @click=${() => queue.sendNow()}
  >
    ${language.text('handIn')}
  </button>`;
  const plea = key === 'willBeSent' && !queue.isStored ? ` ${language.text('keepOpen')}` : '';
  return html`<p class=${looks} part="standing" role="status">${language.text(key, { name }) + plea}</p>
    ${isSent || (queue.isBusy && state === 'waiting') ? nothing : retry}`;
}

/** For the end screen and the pause screen. */
export function renderHandIn(state: HandIn, language: Language, isEnd: boolean): TemplateResult | undefined {
  const { receipt, chosen, sending } = state;
  if (sending) return renderSending(state, sending, language);
  if (receipt) return renderReceipt(state, receipt, language);
  if (isEnd || !state.isInherited) return chosen && renderForm(state, language, isEnd);
  return html`<p class="report-line">${language.text('notYours')}</p>
    <button class="second" part="start-over" @click=${() => state.startOver()}>${language.text('reset')}</button>`;
}

/** For a pupil who left before sending their code, or whose device was passed on. */
export function renderEarlier(state: HandIn, language: Language): TemplateResult[] {
  return state.earlier.map((each) =>
    'name' in each
      ? renderReceipt(state, each, language)
      : html`<button
          class="second"
          part="earlier-result"
          ?disabled=${!state.canBringBack}
          @click=${() => state.bringBack(each)}
        >
          ${language.text('whichResult')} · ${describe(state, each, language)}
        </button>`,
  );
}
