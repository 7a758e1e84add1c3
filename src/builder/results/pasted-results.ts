import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { guard } from 'lit/directives/guard.js';
import { listed } from '../../internal/decks.js';
import { localCsvOf, RESULT_MARK } from '../../internal/results.js';
import { saveFile, sum } from '../../internal/values.js';
import { choiceOf } from '../../player/activities/offer.js';
import { PROFILES } from '../../player/kinds.js';
import { isSelfMarked } from '../../player/rules.js';
import { copyText } from '../../site/copy-text.js';
import type { Draft } from '../draft.js';
import { addMessages, MESSAGES } from '../intake/messages.js';
import { fileNameFor } from '../output/page.js';
import { findsIn, type Find } from './codes.js';
import { instructionIn } from './instruction.js';
import { markAll, type Marks } from './marking.js';
import { groupsOf, NO_NAME, type Group } from './pupils.js';
import { csvRows, renderMissed, renderPupils } from './tables.js';
import { dropZone } from '../ui/drop-zone.js';
import { textArea } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';

interface Marked extends Marks {
  groups: Group[];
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

function doubtsAbout({ finds, strangers, invalid, forged }: Marked): string[] {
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
    [names(forged), 'result', 'changed to have other cards or answers than the game gave'],
  ];
  return doubts.flatMap(([items, thing, what, advice = '']) =>
    items.length ? `Not counted: ${counted(items.length, thing)} ${what}: ${listed(items, MOST_NAMED)}.${advice}` : [],
  );
}

function headingOf(group: Group): string {
  const { results, pupils } = group;
  const from = pupils.length < results ? ` from ${counted(pupils.length, 'pupil')}` : '';
  const average = Math.round(sum(pupils.map(({ grade = 0 }) => grade)) / pupils.length);
  return `${counted(results, 'result')}${from}${isSelfMarked(group) ? '' : `, ${average}% on average`}`;
}

function renderSummary(marked: Marked): TemplateResult {
  const { marks, groups } = marked;
  const doubts = doubtsAbout(marked);
  if (!marks.length && !doubts.length)
    doubts.push(`There is no result in this text. One begins with “${RESULT_MARK}”.`);
  const heading =
    groups.length > 1
      ? `${counted(marks.length, 'result')} in ${groups.length} activities`
      : groups.map(headingOf).join();
  return html`${doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)}
  ${heading ? html`<h3>${heading}</h3>` : nothing}`;
}

/** One activity of several has a heading of its own. The only one needs its name if the game offers others. */
function renderGroup(group: Group, isAlone: boolean, hasChoice: boolean): TemplateResult {
  const { name } = PROFILES[group.tag];
  if (isAlone)
    return html`${hasChoice ? html`<p>All are for ${name}.</p>` : nothing}
    ${renderPupils(group, 'Results')}${renderMissed(group, 'Most missed')}`;
  return html`<section class="activity-results">
    <h3>${name}: ${headingOf(group)}</h3>
    ${renderPupils(group, `Results of ${name}`)}${renderMissed(group, `Most missed in ${name}`)}
  </section>`;
}

/** Grades from the codes that pupils sent. */
class PastedResults extends Panel {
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
    return html`<p>Tell your pupils:</p>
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
      ${marked?.groups.length ? this.#renderTables(marked) : nothing}`;
  }

  #renderTables({ groups }: Marked): TemplateResult {
    const { game } = this.editor;
    const download = (): void => saveFile(localCsvOf(csvRows(groups)), fileNameFor(game, ' results.csv'));
    return html`${groups.map((group) => renderGroup(group, groups.length === 1, choiceOf(game).length > 0))}
      <p><button class="main" @click=${download}>Download as CSV</button></p>`;
  }

  async #mark(game: Draft): Promise<void> {
    const finds = await findsIn(game.handedIn);
    if (game !== this.#asked) return;
    const all = markAll(finds, game);
    this.#marked = { ...all, groups: groupsOf(all.marks), finds };
    this.requestUpdate();
  }
}

customElements.define('builder-results', PastedResults);
