// How a downloaded page holds its game: as JSON, which the page plays and the builder can read back.
import { fromData, toData } from './data.js';
import type { Game } from './game.js';
import { withoutFileNames } from './rows.js';

const FORMAT = 1;
const ID = 'playtag-game';

/** With no `<` in it, the data cannot end its script element. */
export function asScriptData(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** The names of the author's files and folders stay in the builder. They may be those of people. */
export function embed(named: Game): string {
  const game = { ...named, rows: named.rows.map(withoutFileNames) };
  return `<script type="application/json" id="${ID}">${asScriptData({ format: FORMAT, game: toData(game) })}</script>`;
}

/** Gives nothing for a page with no such data. */
export function embeddedIn(page: Document): Game | undefined {
  const script = page.querySelector(`script#${ID}`);
  if (!script) return undefined;
  let data: { format?: unknown; game?: unknown };
  try {
    data = Object(JSON.parse(script.textContent));
  } catch {
    throw new Error('it is cut off or damaged');
  }
  if (data.format !== FORMAT) throw new Error('it was made by a newer builder than this site has');
  return fromData(data.game);
}
