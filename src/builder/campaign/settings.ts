// A published game's shared leaderboard and prize. They are kept on the server alone.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { listed } from '../../internal/decks.js';
import { linkIn } from '../../player/attributes.js';
import { isGraded } from '../../player/shared.js';
import type { Campaign, CampaignReport } from '../../publishing/campaign.js';
import type { Editor } from '../editor.js';
import { Feed } from '../publishing/feed.js';
import { publisher } from '../publishing/publisher.js';
import { renderReport } from '../ui/drop-zone.js';
import { choiceField, textArea, textField, toggle, type Field } from '../ui/fields.js';
import { Panel } from '../ui/panel.js';
import { counted } from '../words.js';
import { codesIn } from './codes.js';

const PLACE = 'campaign';
const EVERY_MS = 30_000;

interface Form {
  sharesBoard: boolean;
  approvesNames: boolean;
  hasPrize: boolean;
  page: string;
  name: string;
  earnedBy: string;
  leastScore: string;
  consent: string;
  codeKind: string;
  sharedCode: string;
  codes: string;
}

type Texts = { [Key in keyof Form]: Form[Key] extends string ? Key : never }[keyof Form];

/** What has been typed and not yet saved. It outlasts a look at another step. */
const unsaved = new WeakMap<Editor, Partial<Form>>();

function formOf({ sharesBoard, approvesNames, page, prize }: Campaign): Form {
  const { name = '', leastScore = null, consent = '', sharedCode = '' } = prize ?? {};
  const kinds = { earnedBy: leastScore === null ? 'win' : 'score', codeKind: sharedCode ? 'shared' : 'list' };
  return {
    sharesBoard,
    approvesNames,
    hasPrize: Boolean(prize),
    page,
    name,
    consent,
    sharedCode,
    codes: '',
    leastScore: String(leastScore ?? ''),
    ...kinds,
  };
}

/** Throws a sentence for what would not be as its author thinks. */
function campaignOf(form: Form, { codesLeft, claimCount }: CampaignReport): Campaign & { codes: string[] } {
  const { sharesBoard, approvesNames, hasPrize, name, consent } = form;
  const page = linkIn(form.page) ?? form.page;
  if (!hasPrize) return { sharesBoard, approvesNames, page, prize: null, codes: [] };
  const isShared = form.codeKind === 'shared';
  const codes = isShared ? [] : codesIn(form.codes);
  if (isShared ? !form.sharedCode.trim() : !codes.length && !codesLeft && !claimCount)
    throw new Error(isShared ? 'Type the code that winners get.' : 'Paste the codes that winners get.');
  if (form.earnedBy === 'score' && !/^\d+$/.test(form.leastScore.trim()))
    throw new Error('The least score has to be a whole number.');
  const leastScore = form.earnedBy === 'score' ? Number(form.leastScore) : null;
  return {
    sharesBoard,
    approvesNames,
    page,
    codes,
    prize: { name, consent, leastScore, sharedCode: isShared ? form.sharedCode : '' },
  };
}

/** So that a heading or another column is seen before a winner gets it. */
function renderReading(text: string): unknown {
  try {
    const codes = codesIn(text);
    return codes.length > 0 && html`<p><small>${counted(codes.length, 'new code')}: ${listed(codes, 4)}</small></p>`;
  } catch {
    // Saving says why.
    return undefined;
  }
}

class CampaignSettings extends Panel {
  static override properties: PropertyDeclarations = { gameId: { attribute: false } };

  declare gameId: string;
  readonly #feed = new Feed<CampaignReport>(this, EVERY_MS, () =>
    publisher.request('GET', `/games/${this.gameId}/campaign`, {}),
  );

  protected override render(): TemplateResult {
    const { body, fault } = this.#feed;
    const parts = [body?.sharesBoard && 'leaderboard', body?.prize && 'prize'].filter(Boolean);
    return html`<details ?open=${unsaved.has(this.editor) || this.querySelector('details')?.open}>
      <summary>
        Shared leaderboard and prize${parts.length ? html`<small>It has a ${parts.join(' and a ')}.</small>` : nothing}
      </summary>
      ${body ? this.#renderForm(body) : html`<p class=${fault ? 'trouble' : ''}>${fault?.message ?? 'Asking the server…'}</p>`}
    </details>`;
  }

  #renderForm(report: CampaignReport): TemplateResult {
    const { editor } = this;
    if (!isGraded(editor.game)) return html`<p>Players rate themselves in this game, so it can have neither.</p>`;
    const form = { ...formOf(report), ...unsaved.get(editor) };
    const save = (): unknown =>
      editor.reports.attempt(PLACE, 'Saving…', async () => {
        const campaign = campaignOf(form, report);
        const { added } = await publisher.ask<{ added: number }>('PUT', `/games/${this.gameId}/campaign`, campaign);
        await this.#feed.refresh();
        unsaved.delete(editor);
        const { length } = campaign.codes;
        const repeats = added < length ? ` ${length - added} were there already, or twice.` : '';
        return { news: [`Saved. The link has it now.${length ? ` Added ${counted(added, 'code')}.${repeats}` : ''}`] };
      });
    const pageHint = 'The page that you embed the game in. A player’s challenge leads friends there.';
    return html`${toggle('One leaderboard for all players', form.sharesBoard, (sharesBoard) => this.#type({ sharesBoard }), 'Anyone with the link sees its names and scores. A doubtful name waits for you.')}
      ${form.sharesBoard ? toggle('Approve each name before it shows', form.approvesNames, (approvesNames) => this.#type({ approvesNames })) : nothing}
      ${toggle('Give a prize', form.hasPrize, (hasPrize) => this.#type({ hasPrize }), 'A winner gives an e-mail address, and gets a code on the screen. A program can win too.')}
      ${form.hasPrize ? this.#renderPrize(form, report) : nothing}
      <div class="fields wide">
        ${textField(this.#field(form, 'page', 'The campaign’s page', pageHint), { placeholder: 'https://example.org/win' })}
      </div>
      ${editor.game.handIn && (form.sharesBoard || form.hasPrize) ? this.#renderHomeworkDoubt() : nothing}
      <p class="actions">
        <button class="main" aria-disabled=${Boolean(editor.reports.at(PLACE).busy)} @click=${save}>
          Save the campaign
        </button>
        ${unsaved.has(editor) ? html`<small>Not saved yet.</small>` : nothing}
      </p>
      ${renderReport(editor.reports, PLACE)}`;
  }

  #renderPrize(form: Form, { codesLeft }: CampaignReport): TemplateResult {
    const field = (name: Texts, label: string, hint?: string): Field => this.#field(form, name, label, hint);
    const drop = (): unknown =>
      confirm(`Remove the ${counted(codesLeft, 'code')} that nobody has been given?`) &&
      this.editor.reports.attempt(PLACE, 'Removing…', async () => {
        await publisher.ask('DELETE', `/games/${this.gameId}/codes`);
        return void (await this.#feed.refresh());
      });
    const list = html`${textArea(field('codes', 'Add codes', `One on each line. The list has ${codesLeft.toLocaleString('en')} unused.`), '')}
    ${renderReading(form.codes) || nothing}
    ${codesLeft ? html`<p><button class="danger" @click=${drop}>Remove the unused codes</button></p>` : nothing}`;
    return html`<div class="fields">
        ${textField(field('name', 'What the prize is'), { placeholder: '10% off your next order' })}
        ${choiceField(field('earnedBy', 'It is for'), [
          ['win', 'A win'],
          ['score', 'A least score'],
        ])}
        ${form.earnedBy === 'score' ? textField(field('leastScore', 'Least score', 'Play it in the preview to see what is good.')) : nothing}
        ${choiceField(field('codeKind', 'Winners get'), [
          ['list', 'A code each, from a list'],
          ['shared', 'The same code'],
        ])}
      </div>
      <div class="fields wide">
        <div>${form.codeKind === 'shared' ? textField(field('sharedCode', 'The code')) : list}</div>
        ${textArea(field('consent', 'Consent text', 'Winners have to tick this. Say who you are, and what you do with their address.'), '')}
      </div>`;
  }

  #renderHomeworkDoubt(): TemplateResult {
    const { editor } = this;
    const turnOff = (): unknown => {
      editor.change({ handIn: false });
      return editor.reports.attempt(PLACE, 'Publishing…', async () => {
        if (publisher.standingOf(editor) === 'overtaken' || !(await publisher.publish(editor)))
          throw new Error('Now publish the game, above.');
        return { news: ['Published. Players are asked for no name first.'] };
      });
    };
    return html`<div class="doubt">
      <p>This game is set up as homework, so it asks for a name before it starts.</p>
      <button @click=${turnOff}>Turn that off, and publish</button>
    </div>`;
  }

  #field(form: Form, name: Texts, label: string, hint?: string): Field {
    return { id: `campaign-${name}`, label, hint, value: form[name], handle: (value) => this.#type({ [name]: value }) };
  }

  #type(typed: Partial<Form>): void {
    unsaved.set(this.editor, { ...unsaved.get(this.editor), ...typed });
    this.editor.reports.tell(PLACE);
  }
}

customElements.define('builder-campaign-settings', CampaignSettings);
