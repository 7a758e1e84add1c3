import 'playtag/clicky-deck';
import type {} from 'playtag/react';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

// @ts-expect-error The theme is not one of the four.
export const wrong = <clicky-deck theme="pink" />;

export const rows = <clicky-deck cards={[['sun', 'el sol']]} />;

function App() {
  const [moves, setMoves] = useState(0);
  const [result, setResult] = useState('');
  return (
    <>
      {/* Every move renders again, with a new array of equal cards. */}
      <clicky-deck
        cards={['a', 'b', { text: 'c' }]}
        cardCount={3}
        ongame-move={() => setMoves((count) => count + 1)}
        ongame-end={({ detail }) => setResult(`${detail.outcome} level ${detail.stats.level}`)}
      />
      <output>{`${moves} moves, ${result}`}</output>
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
