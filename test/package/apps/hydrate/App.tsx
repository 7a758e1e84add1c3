import { useState } from 'react';
import { Pairs } from './Pairs';

const words = [
  ['sun', 'sol'],
  ['sea', 'mar'],
];

export function App() {
  const [score, setScore] = useState<number>();
  return (
    <>
      <Pairs words={words} onScore={setScore} />
      <output>{score ? 'Scored' : ''}</output>
    </>
  );
}
