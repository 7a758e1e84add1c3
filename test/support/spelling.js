// Games of spell-pad, played with the rules alone.
import { withDeal } from '../../lib/cards/dealing.js';
import { Run } from '../../lib/core/run.js';
import { cleanCards } from '../../lib/decks/model/clean.js';
import { deckFingerprint } from '../../lib/decks/model/fingerprint.js';
import { rules, solution } from '../../lib/games/spell/rules.js';

const USUAL = Object.fromEntries(Object.entries(rules.options).map(([name, { fallback }]) => [name, fallback]));

export function spellRun(given, chosen = {}, seed = 'k3j4h5g6f7d') {
  const cards = cleanCards(given, { name: 'cards' });
  const options = { ...USUAL, cardCount: rules.dealing.available(cards), inOrder: true, ...chosen };
  const bare = { seed, options, deck: deckFingerprint(cards, 'http://site') };
  return new Run(rules, withDeal(bare, rules.dealing.deal(bare, cards)));
}

/** Plays on while `goesOn`. `answer(right, tries)` gives what is typed when a card is asked, and a correction is copied. */
export function typeOn(run, answer, goesOn = () => true) {
  const tries = new Map();
  while (!run.state.outcome && goesOn(run)) {
    const { state } = run;
    const [question] = state.queue;
    if (!state.slipped) tries.set(question, (tries.get(question) ?? 0) + 1);
    const typed = state.slipped ? solution(state) : answer(solution(state), tries.get(question), question);
    if (!run.play(typed, run.durationMs + 1500 + ((run.moveCount * 7919) % 9000))) throw new Error(`Refused: ${typed}`);
  }
  return run;
}
