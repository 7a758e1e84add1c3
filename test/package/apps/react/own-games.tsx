// The guide's games, typed by their one declaration. Nothing here is run.
import type {} from 'playtag/react';

export const quiz = (
  <true-or-false
    questions={3}
    theme="dark"
    cards={['a', 'b']}
    ongame-end={({ detail }) => detail.stats.mistakes.toFixed() + detail.missed?.[0].text}
  />
);
export const lights = <lights-out size={4} ref={(game) => game?.start()} />;
export const size: number | undefined = document.querySelector('lights-out')?.size;
document.addEventListener('game-end', ({ detail }) => detail.game === 'true-or-false' && detail.stats.mistakes);

// @ts-expect-error It is a number.
export const wrongValue = <true-or-false questions={[3]} />;
// @ts-expect-error It has no cards.
export const wrongName = <lights-out cards={['a', 'b']} />;
// @ts-expect-error That is another game's.
export const wrongStats = <true-or-false ongame-end={({ detail }) => detail.stats.flips} />;
