import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { guard } from 'lit/directives/guard.js';
import { listed } from '../../internal/decks.js';
import { localCsvOf, RESULT_MARK } from '../../internal/results.js';
import { saveFile, sum } from '../../internal/values.js';
import { copyText } from '../../site/copy-text.js';
import type { Draft } from '../draft.js';
import { addMessages, MESSAGES } from '../intake/messages.js';
import { fileNameFor } from '../output/page.js';
import { findsIn, type Find } from '../results/codes.js';
import { instructionIn } from '../results/instruction.js';
import { markAll, type Marks } from '../results/marking.js';
import { NO_NAME, pupilsOf, type Pupil } from '../results/pupils.js';
import { csvRows, renderMissed, renderPupils } from '../results/tables.js';
import { dropZone } from '../ui/drop-zone.js';
import { textArea } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';

interface Marked extends Marks {
  pupils: Pupil[];
  finds: Find[];
}

const MOST_NAMED = 30;

async function renderInstruction(lang: string): Promise<TemplateResult> {
  try {
    const text = await instructionIn(lang);
    const copy = ({ currentTarget }: Event): unknown => copyText(text, currentTarget as HTMLElement);
    return html`<blockquote lang=${lang} dir="auto">${text}</blockquote>
      <button @click=${copy}>Copy the instruction</button>`;
  } catch {
    return html`<p class="doubt">The instruction did not load. Check your connection, and open this step again.</p>`;
  }
}

function doubtsAbout({ finds, strangers, invalid }: Marked): string[] {
  const places = (fault: Find['fault']): string[] =>
    finds.filter((find) => find.fault === fault).map(({ line, lead }) => `line ${line}${lead && ` (${lead})`}`);
  const names = (given: string[]): string[] => given.map((name) => name || NO_NAME);
  const doubts: [items: string[], thing: string, what: string, advice?: string][] = [
    [places('broken'), 'result', 'cut off or changed', ' Ask for the whole code again.'],
    [
      places('hidden'),
      'link',
      'hidden by a mail filter',
      ' Open it from the mail, and paste the address that it leads to.',
    ],
    [names(strangers), 'result', 'from another game'],
    [names(invalid), 'result', 'whose moves do not make a finished game'],
  ];
  return doubts.flatMap(([items, thing, what, advice = '']) =>
    items.length ? `Not counted: ${counted(items.length, thing)} ${what}: ${listed(items, MOST_NAMED)}.${advice}` : [],
  );
}

function renderSummary(marked: Marked): TemplateResult {
  const { marks, pupils } = marked;
  const doubts = doubtsAbout(marked);
  if (!marks.length && !doubts.length)
    doubts.push(`There is no result in this text. One begins with “${RESULT_MARK}”.`);
  const average = Math.round(sum(pupils.map(({ grade }) => grade)) / pupils.length);
  const from = pupils.length < marks.length ? ` from ${counted(pupils.length, 'pupil')}` : '';
  return html`${doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)}
  ${marks.length ? html`<h3>${counted(marks.length, 'result')}${from}, ${average}% on average</h3>` : nothing}`;
}

/** Grades from the results that pupils sent. */
class ResultsStep extends Panel {
  #asked?: Draft;
  #marked?: Marked;

  protected override willUpdate(): void {
    if (this.#asked !== this.editor.game) this.#mark((this.#asked = this.editor.game));
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { handIn, handedIn, lang } = editor.game;
    const handle = (text: string): void => editor.change({ handedIn: text }, 'handedIn');
    const hint = 'Whole mails or a class chat will do. Add more as they come; they stay in this browser.';
    const marked = handedIn.trim() ? this.#marked : undefined;
    return html`<h2 tabindex="-1">See the results</h2>
      <p>Tell your pupils:</p>
      <div class="instruction">${guard([lang], () => until(renderInstruction(lang)))}</div>
      ${handIn ? nothing : html`<p class="doubt">For that, turn on “Let pupils hand in” under Game, and share the game again.</p>`}
      <div class="intake">
        ${textArea({ id: 'handed-in', label: 'Paste what they sent', hint, value: handedIn, handle }, `${RESULT_MARK}1…`)}
        ${dropZone(editor.reports, {
          place: MESSAGES,
          label: 'Drop mails or chats, or choose them',
          hint: 'Saved mail (.eml, .mbox), or an exported chat (.zip, .txt, .html, .json).',
          accept: '',
          multiple: true,
          take: (files) => addMessages(editor, files),
        })}
      </div>
      <div role="status">${marked && renderSummary(marked)}</div>
      ${marked?.pupils.length ? this.#renderTables(marked) : nothing}`;
  }

  #renderTables({ pupils }: Marked): TemplateResult {
    const download = (): void => saveFile(localCsvOf(csvRows(pupils)), fileNameFor(this.editor.game, ' results.csv'));
    return html`${renderPupils(pupils)}
      <p><button class="main" @click=${download}>Download as CSV</button></p>
      ${renderMissed(pupils)}`;
  }

  async #mark(game: Draft): Promise<void> {
    const finds = await findsIn(game.handedIn);
    if (game !== this.#asked) return;
    const all = markAll(finds, game);
    this.#marked = { ...all, pupils: pupilsOf(all.marks), finds };
    this.requestUpdate();
  }
}

customElements.define('builder-results', ResultsStep);
