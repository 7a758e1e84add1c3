/** Two bass notes, then three for the middle voice. */
const CHORDS: Record<string, string[]> = {
  C: ['C3', 'G2', 'C4', 'E4', 'G4'],
  D: ['D3', 'A2', 'D4', 'F#4', 'A4'],
  Dm: ['D3', 'A2', 'D4', 'F4', 'A4'],
  E: ['E2', 'B2', 'B3', 'E4', 'G#4'],
  Em: ['E2', 'B2', 'B3', 'E4', 'G4'],
  F: ['F2', 'C3', 'C4', 'F4', 'A4'],
  G: ['G2', 'D3', 'B3', 'D4', 'G4'],
  Am: ['A2', 'E3', 'C4', 'E4', 'A4'],
};

/** A line that plays `pattern` once for each chord. Its digits pick the chord's notes. */
export function accompany(chords: string, pattern: string): string {
  return chords
    .split(' ')
    .map((chord) => pattern.replace(/\d/g, (digit) => CHORDS[chord][Number(digit)]))
    .join(' ');
}
