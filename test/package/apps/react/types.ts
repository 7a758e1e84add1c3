// Programs that have to go on compiling. Nothing here is run.
import { css } from 'lit';
import { ClickyDeck, FlashDeck, GameLeaderboard, MemoryGrid, SpellPad } from 'playtag';
import { replay, type GameStats } from 'playtag/rules';

export class BrandedDeck extends ClickyDeck {
  static override styles = [...ClickyDeck.styles, css``];
  static override properties = { brand: {} };
  declare brand: string;

  protected override updated(): void {
    this.title = `${this.brand} ${this.cardCount} ${this.stats?.level} ${this.record?.options.cardCount}`;
  }
}

export const made = [new MemoryGrid(), new GameLeaderboard()];
export class OwnFlashDeck extends FlashDeck {}
export const study = { FlashDeck, SpellPad, progress: new FlashDeck().exportProgress() };
export const inPage = document.createElement('flash-deck');
export const create = () => [document.createElement('simon-board'), document.createElement('reflex-pad')] as const;

export const results = [{}].map(replay);
export const statsOf = (result: ReturnType<typeof replay>): GameStats => result.stats;
export const checked: GameStats = replay({}, { options: { pairs: 8 }, cards: 'animals' }).stats;

const rows: string[][] = [['sun', 'el sol']];
export const fromRows = replay({}, { cards: rows, noHeader: true });
new MemoryGrid().cards = rows;

document.addEventListener('game-move', ({ detail }) => detail.game === 'simon-board' && detail.expected + detail.atMs);
document.addEventListener('game-end', ({ detail }) => detail.game === 'memory-grid' && detail.missed[detail.grade]);
