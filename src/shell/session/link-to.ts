import type { Engine } from '../../core/engine.js';
import type { State } from '../../core/rules.js';
import type { Definition } from '../game/definition.js';
import type { GameLink } from '../link/link.js';
import type { GameLoader } from './game-loader.js';
import type { Setups } from './setups.js';

export function linkTo(
  { rules, texts, player }: Definition,
  engine: Engine<State>,
  setups: Setups<State>,
  loader: GameLoader<State>,
  rest: Pick<GameLink, 'insert' | 'cards' | 'view' | 'say' | 'lang'>,
): GameLink {
  const run = engine.run?.practiceOf ?? engine.run;
  return {
    rules,
    texts,
    player,
    run,
    setup: run?.setup,
    variants: () => (engine.run ? setups.variants.map((name) => setups.terms(name)) : []),
    variantOf: (played) => engine.run && setups.variantOf(played),
    couldDeal: (played) => Boolean(engine.run) && setups.couldDeal(played),
    setupFor: (seed, variant) => setups.setup(seed, variant),
    challenge: (challenge) => loader.challenge(challenge),
    bringBack: (record) => loader.bringBack(record),
    engine,
    ...rest,
  };
}
