// The board's markup, around its card.
import { html, nothing, progressBar, type CardTools, type Game } from '../../kit.js';
import type { Column } from './difference.js';
import { lettersFor } from './letters.js';
import { questionCount, type SpellState } from './rules.js';

export interface Board {
  card: unknown;
  /** What a screen reader calls the field. */
  label: string;
  /** The answer's language. */
  lang?: string;
  /** What goes between the card and the field. */
  feedback: unknown;
  type(): void;
  check(): void;
  hint(): void;
  skip(): void;
  insert(letter: string): void;
}

/** Each mark has a line, so that none depends on colour. A screen reader is told the answer, and has it spelled. */
export function renderCorrection(columns: Column[], lang: string | undefined): unknown {
  const typed = columns.map(([text, , differs]) => (differs ? html`<del>${text}</del>` : text));
  const right = columns.map(([, text, differs]) => (differs && text ? html`<ins>${text}</ins>` : text));
  return html`<div class="correction" part="correction" lang=${lang ?? nothing} translate="no">
    ${columns.some(([text]) => text) ? html`<p class="typed" aria-hidden="true">${typed}</p>` : nothing}
    <p class="answer">${right}</p>
  </div>`;
}

export function renderBoard(game: Game & CardTools, state: SpellState, board: Board): unknown {
  const { text } = game;
  const count = questionCount(state);
  const letters = lettersFor(state);
  const button = (part: 'check' | 'hint' | 'skip', classes: string, idle?: boolean): unknown =>
    html`<button
      class=${classes}
      part=${part}
      aria-disabled=${idle ? 'true' : nothing}
      @click=${(event: MouseEvent) => (part !== 'hint' && game.taps.isSecond(event)) || board[part]()}
    >
      ${text(part)}
    </button>`;
  const letterButton = (letter: string): unknown =>
    html`<button class="piece quiet-button" part="letter" @click=${() => board.insert(letter)}>${letter}</button>`;
  return html`<div class="sheet" part="board">
    ${progressBar(game, count - state.queue.length, state.asked, count)}
    <div class="question">
      ${board.card}
      <div class="feedback">${board.feedback}</div>
      <div class="entry">
        <input
          part="input"
          dir="auto"
          lang=${board.lang ?? nothing}
          maxlength="1000"
          autocomplete="off"
          autocorrect="off"
          autocapitalize="off"
          spellcheck="false"
          writingsuggestions="false"
          enterkeyhint="go"
          aria-label=${board.label}
          placeholder=${text('yourAnswer')}
          @input=${board.type}
        />
        ${button('check', 'primary filled')}
      </div>
    </div>
    ${letters.length ? html`<div class="letters" role="group" aria-label=${text('letters')} translate="no">${letters.map(letterButton)}</div>` : nothing}
    <div class="helps">
      ${button('hint', 'quiet-button')}${button('skip', 'quiet-button', state.happened === 'wrong')}
    </div>
  </div>`;
}
