// What `cards()` checks for an outside game. A built-in game's entry carries none of it.
import type { Rules } from '../core/rules.js';
import type { Attachment } from '../shell/game/feature.js';
import { availableIn, dealingOf, sizeOption, type CardRules } from './dealing.js';

export function checkDealing(rules: Rules): CardRules {
  const dealing = dealingOf(rules);
  if (!dealing) throw new Error(`<${rules.game}> uses cards, so its rules need a "dealing".`);
  if (dealing.size !== undefined && !(dealing.size in rules.options))
    throw new Error(`<${rules.game}>: "size" in its dealing has to name one of its options, not "${dealing.size}".`);
  return rules as CardRules;
}

/** Refuses a deck that would cut the size down to less than its option allows. No record of that game would replay. */
export function withLeastSize<Tools>(attachment: Attachment<Tools>, rules: CardRules): Attachment<Tools> {
  const option = sizeOption(rules);
  const obstacle = attachment.obstacle?.bind(attachment);
  attachment.obstacle = () => {
    const found = obstacle?.();
    if (found || !option) return found;
    const available = availableIn(rules.dealing, attachment.cards ?? []);
    if (available >= (option.fallback ?? 0) || option.read(available) !== undefined) return undefined;
    const message = `The deck's ${available} cards are too few for this game, which deals ${option.allowed}. Give it more.`;
    return { code: 'deck-invalid', message };
  };
  return attachment;
}
