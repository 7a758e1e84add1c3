// How a question is put: shown, or heard, or shown and then covered.
import type { CardTools, Game, Place, State, Tile } from '../../kit.js';
import type { SpellOptions } from './options.js';

/** How long a prompt that cannot be heard is shown, unless typing begins. */
const SHOWN_MS = { least: 2500, aLetter: 80 };
const SIGNS = { heard: '🔊', covered: '👀' };

type Tools = Game<State, SpellOptions> & CardTools;

export class Prompt {
  readonly #game: Tools;
  #manner: 'heard' | 'shown' | 'covered' = 'covered';
  #tile?: Tile;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(game: Tools) {
    this.#game = game;
  }

  /** A card with one side would show its own answer. */
  isDictated({ card }: Tile): boolean {
    return this.#game.settings.dictation || !card.match;
  }

  async put(tile: Tile): Promise<void> {
    const game = this.#game;
    const name = game.nameOf(tile.face);
    this.cover();
    if (this.isDictated(tile)) {
      [this.#tile, this.#manner] = [tile, 'heard'];
      if ((await game.dictate(tile.face)) || this.#tile !== tile) return;
      this.#manner = 'shown';
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.cover(), SHOWN_MS.least + SHOWN_MS.aLetter * name.length);
    } else game.voice(tile.face);
    game.say(name);
  }

  cover(): void {
    this.#tile = undefined;
    clearTimeout(this.#timer);
    if (this.#manner !== 'shown') return;
    this.#manner = 'covered';
    this.#game.redraw();
  }

  place(tile: Tile, isGivenAway: boolean): Place {
    const { text, nameOf } = this.#game;
    const { face, card } = tile;
    const manner = isGivenAway || !this.isDictated(tile) ? 'shown' : this.#manner;
    if (manner === 'shown') return { face, name: nameOf(face), parts: 'prompt' };
    // A word's own picture gives no spelling away.
    const cover = face.image && !card.match ? { image: face.image } : { text: SIGNS[manner] };
    return {
      face: { ...cover, number: face.number },
      name: text(manner === 'heard' ? 'listen' : 'showAgain'),
      parts: `prompt ${manner}`,
    };
  }
}
