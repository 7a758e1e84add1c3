// Playing in turns, against people or the computer. It loads on demand, because most games are played alone.
import type { html as Html, TemplateResult } from 'lit';
import { turnTexts } from '../../locales/en.js';
import type { Language } from '../../shell/language.js';
import type { Screen } from '../../shell/view.js';
import { adopt, css } from '../../theme/sheet.js';
import { peopleIn } from './options.js';
import type { MemoryState } from './rules.js';

const STYLES = css`
  .players {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    margin-top: 4px;
    padding: 0;
    list-style: none;
    font-size: 0.9em;
  }
  .players li {
    padding: 0.2em 0.7em;
    border-radius: var(--_radius);
  }
  .players .filled {
    outline: 1px solid #0000;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
`;

/** Shows and says whose turn it is, and who won. */
export class Turns {
  readonly #language: Language;

  constructor(root: ShadowRoot, language: Language) {
    this.#language = language;
    adopt(root, STYLES);
  }

  turnText(state: MemoryState): string {
    return this.#text('turn', { name: this.#name(state, state.turn) });
  }

  /** What the end screen says of a cleared board. */
  standings(state: MemoryState): Pick<Screen, 'title' | 'text'> {
    const tally = state.found.map((pairs, player) => `${this.#name(state, player)} ${this.#language.number(pairs)}`);
    return { title: this.#winnerText(state), text: tally.join(' · ') };
  }

  /** The element lends its `html`, so that Lit is not in this file too. */
  render(state: MemoryState, html: typeof Html): TemplateResult {
    return html`<ul class="players" part="players">
      ${state.found.map((pairs, player) => {
        const active = player === state.turn && !state.outcome;
        return html`<li
          class=${active ? 'filled' : ''}
          part=${active ? 'player active' : 'player'}
          aria-current=${active}
        >
          <bdi>${this.#name(state, player)}</bdi> <b>${this.#language.number(pairs)}</b>
        </li>`;
      })}
    </ul>`;
  }

  #winnerText(state: MemoryState): string {
    const { found, options } = state;
    const most = Math.max(...found);
    const winner = found.indexOf(most);
    if (winner !== found.lastIndexOf(most)) return this.#text('tie');
    const isYou = options.players === 1 && winner === 0;
    return isYou ? this.#language.text('won') : this.#text('winner', { name: this.#name(state, winner) });
  }

  #name({ options }: MemoryState, player: number): string {
    const { players } = options;
    if (player === peopleIn(options)) return this.#text('computer');
    if (Array.isArray(players)) return players[player];
    return players === 1 ? this.#text('you') : this.#text('player', { number: player + 1 });
  }

  #text(key: keyof typeof turnTexts, values?: Record<string, string | number>): string {
    return this.#language.text(key, values, turnTexts[key]);
  }
}
