import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../internal/decks.js';
import { part, saveFile } from '../../internal/values.js';
import { deckOf } from '../../player/attributes.js';
import { usesCards } from '../../player/kinds.js';
import { awaitedFiles, doubtAbout, obstaclesOf, passGradeFault, type Obstacle } from '../checks.js';
import type { Editor } from '../editor.js';
import { listingOf } from '../kinds.js';
import { fileNameFor, pageOf } from '../output/page.js';
import { printCards } from '../output/print.js';
import { addressOf } from '../route.js';
import { renderReport } from '../ui/drop-zone.js';
import { textField } from '../ui/fields.js';
import { sizeOf } from '../words.js';
import './share-link.js';
import './share-snippet.js';

const MOST_OBSTACLES_SHOWN = 6;

const loadPackager = part(() => import('../output/scorm.js'));

function renderObstacles({ key }: Editor, obstacles: Obstacle[]): TemplateResult {
  const more = obstacles.length - MOST_OBSTACLES_SHOWN;
  return html`<div class="obstacles">
    <h3>Mend this first</h3>
    <ul>
      ${obstacles.slice(0, MOST_OBSTACLES_SHOWN).map((each) => html`<li><a href=${addressOf({ ...each, key })}>${each.text}</a></li>`)}
      ${more > 0 ? html`<li>And ${more} more.</li>` : nothing}
    </ul>
  </div>`;
}

function downloadButton(
  editor: Editor,
  label: string,
  ending: string,
  make: () => Promise<Blob>,
  fault?: string,
): TemplateResult {
  const { reports } = editor;
  const download = (): unknown =>
    reports.attempt(ending, 'Making it…', async () => {
      const [name, file] = [fileNameFor(editor.game, ending), await make()];
      saveFile(file, name);
      return { news: [`${name} (${sizeOf(file.size)}) is in your downloads.`] };
    });
  return html`<button class="main" aria-disabled=${Boolean(fault || reports.at(ending).busy)} @click=${download}>
      ${label}
    </button>
    ${renderReport(reports, ending)}`;
}

function renderWays(editor: Editor): TemplateResult {
  const { game } = editor;
  const fault = passGradeFault(game);
  const handle = (passGrade: string): void => editor.change({ passGrade }, 'passGrade');
  const passGrade = {
    id: 'pass-grade',
    label: 'Grade to pass, out of 100',
    value: game.passGrade,
    handle,
    hint: listingOf(game.tag).gradeHint,
    fault,
  };
  const makePackage = async (): Promise<Blob> => (await loadPackager()).packageOf(editor.game);
  return html`<section class="way">
      <h3>Link</h3>
      <builder-share-link .editor=${editor}></builder-share-link>
    </section>
    <section class="way">
      <h3>File</h3>
      <p>It plays with no internet. It is your backup too: drop it on the builder to change it.</p>
      ${downloadButton(editor, 'Download the HTML file', '.html', () => pageOf(editor.game))}
    </section>
    <section class="way">
      <h3>Learning platform</h3>
      <p>Moodle and others take a SCORM 1.2 package, and get each pupil’s best grade.</p>
      <div class="fields">${textField(passGrade, { placeholder: 'Any finished game' })}</div>
      ${downloadButton(editor, 'Download the SCORM package', '.zip', makePackage, fault)}
    </section>
    ${
      deckOf(game).length
        ? html`<section class="way">
            <h3>Paper</h3>
            <p>Both sides of each card, to cut out and play at a table.</p>
            <button @click=${() => printCards(editor.game)}>Print the cards</button>
          </section>`
        : nothing
    }`;
}

export function shareStep(editor: Editor): TemplateResult {
  const { game } = editor;
  const obstacles = obstaclesOf(game);
  const awaited = usesCards(game) ? awaitedFiles(game.rows) : [];
  // Only a snippet can find files that lie beside its page.
  const missing: Obstacle[] = awaited.length
    ? [{ step: 'cards', text: `These files are missing: ${listed(awaited)}.` }]
    : [];
  const all = [...obstacles, ...missing];
  const doubt = !all.length && doubtAbout(game);
  return html`<h2 tabindex="-1">Share it</h2>
    ${doubt ? html`<p class="doubt">${doubt}</p>` : nothing}
    ${all.length ? renderObstacles(editor, all) : renderWays(editor)}
    ${obstacles.length ? nothing : html`<builder-share-snippet .editor=${editor}></builder-share-snippet>`}`;
}
