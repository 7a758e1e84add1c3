// How a downloaded page holds its game: as JSON, which the page plays and the builder can read back.
import { fromFile1 } from '../migrations/builder/format-1.js';
import { FORMAT, fromData, toData } from './data.js';
import type { Game } from './game.js';

const ID = 'playtag-game';

/** With no `<` in it, the data cannot end its script element. */
export function asScriptData(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function dataScript(id: string, data: object): string {
  return `<script type="application/json" id="${id}">${asScriptData(data)}</script>`;
}

/** Gives nothing for a page with no such data. */
export function dataIn(page: Document, id: string): Record<string, unknown> | undefined {
  const script = page.querySelector(`script#${id}`);
  if (!script) return undefined;
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(script.textContent));
  } catch {
    throw new Error('it is cut off or damaged');
  }
  if (!(Number(data.format) <= FORMAT)) throw new Error('it was made by a newer builder than this site has');
  return data;
}

export function embed(game: Game): string {
  return dataScript(ID, { format: FORMAT, game: toData(game) });
}

export function embeddedIn(page: Document): Game | undefined {
  const data = dataIn(page, ID);
  return data && fromData(data.format === FORMAT ? data.game : fromFile1(data.game));
}
