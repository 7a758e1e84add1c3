import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../internal/decks.js';
import { localCsvOf } from '../../internal/results.js';
import { saveFile, sum } from '../../internal/values.js';
import type { Draft } from '../draft.js';
import { MESSAGES } from '../intake/messages.js';
import { fileNameFor } from '../output/page.js';
import { challengesIn } from '../results/codes.js';
import { markAll, type Marks } from '../results/marking.js';
import { csvRows, renderMarks, renderMissed } from '../results/tables.js';
import { renderReport } from '../ui/drop-zone.js';
import { textArea } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';

interface Marked extends Marks {
  brokenLines: number[];
}

/** Grades from pasted challenge links. */
class ResultsStep extends Panel {
  #asked?: Draft;
  #marked?: Marked;

  protected override willUpdate(): void {
    if (this.#asked !== this.editor.game) this.#mark((this.#asked = this.editor.game));
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { leaderboard, handedIn } = editor.game;
    const handle = (text: string): void => editor.change({ handedIn: text }, 'handedIn');
    const hint = 'Whole mails or a class chat will do. Add more as they come; they stay in this browser.';
    const marked = handedIn.trim() ? this.#marked : undefined;
    return html`<h2 tabindex="-1">See the results</h2>
      <p>Tell your pupils:</p>
      <blockquote>
        When you finish, stay on the page and go to the leaderboard under the game. Type your name, press “Challenge a
        friend”, and send me what it gives you.
      </blockquote>
      ${leaderboard ? nothing : html`<p class="doubt">For that, turn on “Leaderboard and results” in the first step, and share the game again.</p>`}
      ${textArea({ id: 'handed-in', label: 'Paste what they sent', hint, value: handedIn, handle }, 'I scored 1200. Can you beat that? https://…')}
      ${renderReport(editor.reports, MESSAGES)}
      <div role="status">${marked && this.#renderSummary(marked)}</div>
      ${marked?.marks.length ? this.#renderTables(marked) : nothing}`;
  }

  #renderSummary({ marks, strangers, invalid, brokenLines }: Marked): TemplateResult {
    const doubts = [
      brokenLines.length && `The link on line ${listed(brokenLines)} is cut off or changed. Ask for it again.`,
      strangers.length && `Not counted, as they are from another game: ${listed(strangers, 30)}.`,
      invalid.length && `Not counted, as their moves do not make a finished game: ${listed(invalid, 30)}.`,
    ].filter(Boolean);
    const average = Math.round(sum(marks.map(({ grade }) => grade)) / marks.length);
    return html`${doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)}
    ${marks.length ? html`<h3>${counted(marks.length, 'result')}, ${average}% on average</h3>` : nothing}
    ${marks.length || doubts.length ? nothing : html`<p class="doubt">There is no result in this text. A result has “playtag=” in it.</p>`}`;
  }

  #renderTables({ marks }: Marked): TemplateResult {
    const download = (): void => saveFile(localCsvOf(csvRows(marks)), fileNameFor(this.editor.game, ' results.csv'));
    return html`${renderMarks(marks)}
      <p><button class="main" @click=${download}>Download as CSV</button></p>
      ${renderMissed(marks)}`;
  }

  async #mark(game: Draft): Promise<void> {
    const found = await challengesIn(game.handedIn);
    if (game !== this.#asked) return;
    this.#marked = { ...markAll(found, game), brokenLines: found.brokenLines };
    this.requestUpdate();
  }
}

customElements.define('builder-results', ResultsStep);
