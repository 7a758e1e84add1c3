// One open game: its title, its steps and its preview.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { usesCards } from '../player/kinds.js';
import type { Editor } from './editor.js';
import { GAME_FILES } from './intake/reopen.js';
import { renderUnpublished } from './publishing/publish-way.js';
import { addressOf, MY_GAMES, STEPS, type Route, type StepName } from './route.js';
import { cardsStep } from './steps/cards.js';
import { gameStep } from './steps/game.js';
import { looksStep } from './steps/looks.js';
import { resultsStep } from './steps/results.js';
import { shareStep } from './steps/share.js';
import type { Library } from './store/library.js';
import { renderReport } from './ui/drop-zone.js';
import { valueOf } from './ui/fields.js';
import { icon } from './ui/icons.js';
import './preview.js';

const VIEWS: Record<StepName, (editor: Editor, library: Library, place?: number) => TemplateResult> = {
  game: gameStep,
  cards: cardsStep,
  looks: looksStep,
  share: shareStep,
  results: resultsStep,
};
const STEP_NAMES = Object.keys(STEPS) as StepName[];

function renderBar(editor: Editor, library: Library): TemplateResult {
  const { game } = editor;
  const isStored = library.games.some(({ key }) => key === editor.key);
  const state = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' }[library.state];
  return html`<div class="bar">
    <a class="button" href=${MY_GAMES}>${icon('back')}My games</a>
    <input
      class="title"
      dir="auto"
      aria-label="Title"
      placeholder="Give your game a title"
      .value=${live(game.title)}
      @input=${valueOf((title) => editor.change({ title }, 'title'))}
    />
    <span class="state">${isStored ? state : nothing}</span>
  </div>`;
}

function renderSteps(editor: Editor, current: StepName): TemplateResult {
  const { key, history, travelled } = editor;
  const travel = (direction: 'undo' | 'redo', label: string, possible: boolean): TemplateResult =>
    html`<button
      class="plain repeats"
      title=${label}
      aria-label=${label}
      aria-disabled=${!possible}
      @click=${() => editor.travel(direction)}
    >
      ${icon(direction)}
    </button>`;
  return html`<div class="steps">
    <nav aria-label="Steps">
      ${STEP_NAMES.map((step) => html`<a href=${addressOf({ key, step })} aria-current=${step === current ? 'step' : nothing}>${STEPS[step]}</a>`)}
    </nav>
    <span class="travel">${travel('undo', 'Undo', history.canUndo)}${travel('redo', 'Redo', history.canRedo)}</span>
    <div class="travelled" role="status">${travelled && keyed(travelled, html`<p>${travelled.text}</p>`)}</div>
  </div>`;
}

function renderNext({ key, game }: Editor, current: StepName): unknown {
  const step = STEP_NAMES.slice(STEP_NAMES.indexOf(current) + 1).find((each) => each !== 'cards' || usesCards(game));
  return step && html`<p class="next"><a class="button" href=${addressOf({ key, step })}>Next: ${STEPS[step]}</a></p>`;
}

export function renderWorkbench(editor: Editor, library: Library, { step, place }: Route): unknown {
  return keyed(
    editor,
    html`<h1 class="unseen">Playtag builder</h1>
      ${renderBar(editor, library)}
      <div class="bench" @focusout=${() => editor.history.endRun()}>
        <div class="work">
          ${renderSteps(editor, step)} ${renderReport(editor.reports, GAME_FILES)}
          ${step === 'share' ? nothing : renderUnpublished(editor)}
          <div class="step">${VIEWS[step](editor, library, place)}</div>
          ${renderNext(editor, step)}
        </div>
        <builder-preview .editor=${editor}></builder-preview>
      </div>`,
  );
}
