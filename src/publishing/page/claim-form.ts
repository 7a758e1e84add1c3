// What a winner sees on the end screen. It is no <form>, which a sandboxed frame would not submit.
import type { GameRecord } from '../../internal/results.js';
import { element } from '../../player/elements.js';
import { isEmail, type Prize } from '../campaign.js';
import type { PageData, Words } from '../protocol.js';
import { pause, post, type Answer } from './post.js';

const RETRY_MS = 1000;

/** A sandboxed frame has no clipboard, but may still copy what is selected. */
function codeBox(code: string, words: Words): HTMLElement[] {
  const field = element(
    'output',
    { class: 'code', dir: 'ltr', tabindex: '-1', 'aria-label': `${words.yourCode} ${code}` },
    code,
  );
  const copy = element('button', {}, words.copy);
  copy.addEventListener('click', () => {
    getSelection()?.selectAllChildren(field);
    if (document.execCommand('copy')) copy.textContent = `${words.copy} ✓`;
  });
  return [element('p', {}, words.yourCode), element('div', { class: 'row' }, field, copy)];
}

function sentenceFor({ outcome, code }: Answer, words: Words): string {
  if (outcome === 'unanswered') return words.claimFailed;
  const said: Record<string, string> = {
    'none-left': words.noneLeft,
    'bad-email': words.emailFirst,
    closed: words.gameClosed,
  };
  return said[code ?? ''] ?? words.claimRefused;
}

export interface Win {
  record: GameRecord;
  /** It may come late, after a game that began with no connection. */
  start(): string | undefined;
  claimed(): void;
}

export function claimForm(
  { record, start, claimed }: Win,
  { name, consent }: Pick<Prize, 'name' | 'consent'>,
  { address, words }: PageData,
): HTMLElement {
  const email = element('input', {
    ...{ type: 'email', dir: 'ltr', autocomplete: 'email', enterkeyhint: 'send' },
    ...{ 'aria-label': words.email, placeholder: words.email },
  }) as HTMLInputElement;
  const tick = element('input', { type: 'checkbox' }) as HTMLInputElement;
  const button = element('button', { class: 'claim' }, words.claim);
  const news = element('p', { class: 'news', role: 'status' });
  const agreement = element('label', {}, tick, element('span', { dir: 'auto' }, consent));
  const form = element(
    'div',
    { class: 'claim-form' },
    element('p', { dir: 'auto' }, name),
    email,
    agreement,
    news,
    button,
  );

  const stopAt = (field: HTMLElement, sentence: string): void => {
    news.textContent = sentence;
    field.focus();
  };
  const claim = async (): Promise<void> => {
    const body = { email: email.value.trim(), consent, record };
    if (button.ariaDisabled) return;
    if (!isEmail(body.email)) return stopAt(email, words.emailFirst);
    if (!tick.checked) return stopAt(tick, words.consentFirst);
    [button.ariaDisabled, news.textContent] = ['true', words.checking];
    let answer;
    while (
      (answer = await post(address, 'claims', { ...body, start: start() })).outcome === 'later' &&
      form.isConnected
    )
      await pause(RETRY_MS);
    button.ariaDisabled = null;
    if (answer.outcome !== 'done') return void (news.textContent = sentenceFor(answer, words));
    claimed();
    form.replaceChildren(...codeBox(answer.code as string, words));
    form.querySelector('output')?.focus();
  };
  button.addEventListener('click', claim);
  email.addEventListener('keydown', ({ key, isComposing }) => key === 'Enter' && !isComposing && claim());
  // A game's own keys, such as Simon's digits, are for typing here.
  form.addEventListener('keydown', (event) => event.stopPropagation());
  return form;
}
