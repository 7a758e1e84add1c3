import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../internal/decks.js';
import { part } from '../../internal/values.js';
import { deckOf } from '../../player/attributes.js';
import type { Game } from '../../player/game.js';
import { isSelfMarked } from '../../player/rules.js';
import { awaitedFiles, descriptionsFromNames, doubtsAbout, obstaclesOf, type Obstacle } from '../checks.js';
import type { Editor } from '../editor.js';
import { pageOf } from '../output/page.js';
import { printCards } from '../output/print.js';
import { asShared, mainAsShared, usedOfRows } from '../../player/shared.js';
import { renderPublishing } from '../publishing/publish-way.js';
import { addressOf } from '../route.js';
import { renderSilentSounds } from '../silent-sounds.js';
import { mainOnlyNote } from '../wording.js';
import { counted } from '../words.js';
import { backupButton, downloadButton } from './downloads.js';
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

/** A photo may be named after the pupil in it. */
function renderDescriptions({ key, game }: Editor): unknown {
  const found = descriptionsFromNames(game);
  if (!found.length) return nothing;
  return html`<div class="doubt descriptions" role="group" aria-label="Descriptions from file names">
    <p>
      Players get ${counted(found.length, 'description')} from your files’ names. Change any that names a person or
      gives the answer away:
    </p>
    <ul>
      ${found.map(({ text, place }) => html`<li><a dir="auto" href=${addressOf({ key, step: 'cards', place })}>${text}</a></li>`)}
    </ul>
  </div>`;
}

function whatPlatformsGet(game: Game): string {
  if (isSelfMarked(game)) return 'are told when a pupil has finished a day’s cards. There is no grade to pass.';
  const passGrade = game.passGrade.trim();
  const passing = passGrade
    ? `The grade to pass is ${passGrade}.`
    : 'Any finished game passes, unless you set a grade to pass under Game.';
  return `get each pupil’s best grade. ${passing}`;
}

function renderWays(editor: Editor): TemplateResult {
  const { game } = editor;
  const makePage = (): Promise<Blob> => pageOf(asShared(editor.game));
  const makePackage = async (): Promise<Blob> => (await loadPackager()).packageOf(mainAsShared(editor.game));
  return html`<section class="way">
      <h3>Link</h3>
      <builder-share-link .editor=${editor}></builder-share-link>
    </section>
    <section class="way">
      <h3>File</h3>
      <p>It plays with no internet. It holds only what this game uses.</p>
      ${downloadButton(editor, { label: 'Download the HTML file', ending: '.html', make: makePage })}
    </section>
    <section class="way">
      <h3>Learning platform</h3>
      <p>Moodle and others take a SCORM 1.2 package, and ${whatPlatformsGet(game)} ${mainOnlyNote(game)}</p>
      ${downloadButton(editor, { label: 'Download the SCORM package', ending: '.zip', make: makePackage })}
    </section>
    ${
      deckOf(game).length
        ? html`<section class="way">
            <h3>Paper</h3>
            <p>The cards, to cut out and play at a table.</p>
            <button @click=${() => printCards(asShared(editor.game))}>Print the cards</button>
          </section>`
        : nothing
    }`;
}

export function shareStep(editor: Editor): TemplateResult {
  const { game } = editor;
  const obstacles = obstaclesOf(game);
  const awaited = awaitedFiles(usedOfRows(game));
  // Only a snippet can find files that lie beside its page.
  const missing: Obstacle[] = awaited.length
    ? [{ step: 'cards', text: `These files are missing: ${listed(awaited)}.` }]
    : [];
  const all = [...obstacles, ...missing];
  const doubts = all.length ? [] : doubtsAbout(game);
  return html`<h2 tabindex="-1">Share it</h2>
    ${doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)} ${renderSilentSounds(usedOfRows(game), game.track)}
    ${renderDescriptions(editor)} ${all.length ? renderObstacles(editor, all) : nothing}
    ${renderPublishing(editor, !all.length)} ${all.length ? nothing : renderWays(editor)}
    ${obstacles.length ? nothing : html`<builder-share-snippet .editor=${editor}></builder-share-snippet>`}
    <section class="way">
      <h3>Backup, for you alone</h3>
      <p>
        All your cards, files and settings, and the results that you pasted. Drop it on the builder to carry on, on any
        computer.
      </p>
      ${backupButton(editor, 'Download the backup', 'backup')}
    </section>`;
}
