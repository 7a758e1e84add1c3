// An original loop in A minor. The kick is on every beat, so it is easy to tap to.
import { accompany } from './chords.js';
import type { Section, Tune } from './render.js';

const OPENING = 'A4 - C5 E5 A5 - G5 E5 | F5 - - E5 C5 - A4 - | G4 - C5 E5 G5 - E5 C5 | D5 - - - B4 - . . |';
const THEME = `${OPENING} A4 - C5 E5 A5 - B5 C6 | A5 - F5 - C5 - F5 - | G5 - D5 - B4 C5 D5 - | E5 - - - . . . .`;
const ANSWER = `${OPENING} E5 - A5 - G5 E5 C5 - | A4 C5 F5 - E5 - C5 - | D5 - G5 - D5 C5 B4 - | A4 - - - . . . .`;
const THEME_CHORDS = 'Am F C G Am F G Am';

const BRIDGE = `C5 - - F5 A5 - - - | B4 - - D5 G5 - - - | B4 - E5 - G5 - B5 - | A5 - - - E5 - . . |
  D5 - F5 - A5 - F5 - | G5 - - D5 B4 - D5 - | E5 - G5 - C6 - G5 - | G#5 - - - B4 - . .`;
const BRIDGE_CHORDS = 'F G Em Am Dm G C E';

function sparse(chords: string): Section {
  return {
    bass: accompany(chords, '0 - 0 . 1 - 0 .'),
    kick: accompany(chords, '0 . 0 . 0 . 0 .'),
    blip: accompany(chords, '2 3 4 3 2 3 4 3'),
  };
}

function full(chords: string): Section {
  return { ...sparse(chords), snare: accompany(chords, '. . 0 . . . 0 .'), hat: accompany(chords, '. 0 . 0 . 0 . 0') };
}

const chiptune: Tune = {
  bpm: 120,
  stepsPerBeat: 2,
  sections: [
    { lead: THEME, ...sparse(THEME_CHORDS) },
    { lead: ANSWER, ...full(THEME_CHORDS) },
    { lead: BRIDGE, ...full(BRIDGE_CHORDS) },
    sparse(THEME_CHORDS),
    { musicBox: BRIDGE, ...sparse(BRIDGE_CHORDS) },
    { lead: ANSWER, ...full(THEME_CHORDS) },
  ],
};

export default chiptune;
