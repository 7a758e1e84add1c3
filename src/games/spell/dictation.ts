// A prompt that is heard, or else shown and then covered. It loads on demand.
import type { CardTools, Game, Place, Tile } from '../../kit.js';

type Tools = Pick<Game, 'text' | 'say' | 'redraw'> & CardTools;

/** How long a prompt that cannot be heard is shown, unless typing begins. */
const SHOWN_MS = { least: 2500, aLetter: 80 };
const SIGNS = { heard: '🔊', covered: '👀' };

export class Dictation {
  readonly #game: Tools;
  #manner: 'heard' | 'shown' | 'covered' = 'covered';
  #tile?: Tile;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(game: Tools) {
    this.#game = game;
    game.expectDictation();
  }

  async put(tile: Tile): Promise<void> {
    const game = this.#game;
    const name = game.nameOf(tile.face);
    this.cover();
    [this.#tile, this.#manner] = [tile, 'heard'];
    game.redraw();
    if ((await game.dictate(tile.face)) || this.#tile !== tile) return;
    this.#manner = 'shown';
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.cover(), SHOWN_MS.least + SHOWN_MS.aLetter * name.length);
    game.say(name);
  }

  cover(): void {
    this.#tile = undefined;
    clearTimeout(this.#timer);
    if (this.#manner !== 'shown') return;
    this.#manner = 'covered';
    this.#game.redraw();
  }

  /** What takes the prompt's place, unless that is on show. */
  standIn({ face, card }: Tile): Place | undefined {
    const manner = this.#manner;
    if (manner === 'shown') return undefined;
    // A word's own picture gives no spelling away.
    const sign = face.image && !card.match ? { image: face.image } : { text: SIGNS[manner] };
    const name = this.#game.text(manner === 'heard' ? 'listen' : 'showAgain');
    return { face: { ...sign, number: face.number }, name, parts: `prompt ${manner}` };
  }
}
