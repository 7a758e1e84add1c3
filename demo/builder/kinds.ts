// What the kit itself says of each kind of game.
import type { Rules } from '../../src/core/rules.js';
import { RULES } from '../../src/generated/rules.js';
import { ClickyDeck, MatchBoard, MemoryGrid, ReflexPad, SimonBoard } from '../../src/playtag.js';
import type { SettingTable } from '../../src/shell/settings.js';
import type { Tag } from '../game/game.js';

export const OPTIONS: Record<Tag, SettingTable> = {
  'memory-grid': MemoryGrid.settings,
  'match-board': MatchBoard.settings,
  'clicky-deck': ClickyDeck.settings,
  'simon-board': SimonBoard.settings,
  'reflex-pad': ReflexPad.settings,
};

export function rulesOf(tag: Tag): Rules {
  return RULES.find(({ game }) => game === tag) as Rules;
}
