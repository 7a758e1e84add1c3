// What the kit itself says of each kind of game.
import type { Rules } from '../../src/core/rules.js';
import { RULES } from '../../src/generated/rules.js';
import { ClickyDeck, MatchBoard, MemoryGrid, ReflexPad, SimonBoard } from '../../src/playtag.js';
import type { SettingSet } from '../../src/shell/element/settings.js';
import type { Tag } from '../game/game.js';

export const OPTIONS: Record<Tag, SettingSet> = {
  'memory-grid': MemoryGrid.settings,
  'match-board': MatchBoard.settings,
  'clicky-deck': ClickyDeck.settings,
  'simon-board': SimonBoard.settings,
  'reflex-pad': ReflexPad.settings,
};

export function rulesOf(tag: Tag): Rules {
  return RULES.find(({ game }) => game === tag) as Rules;
}
