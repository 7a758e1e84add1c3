// "Jingle Bells" (James Lord Pierpont, 1857, public domain), in three verses that are each scored differently.
import { accompany } from './chords.js';
import type { Section, Tune } from './render.js';

const VERSE = `G4 E5 D5 C5 | G4 - - G4 | G4 E5 D5 C5 | A4 - - - | A4 F5 E5 D5 | B4 - - - | G5 G5 F5 D5 | E5 - - - |
  G4 E5 D5 C5 | G4 - - - | G4 E5 D5 C5 | A4 - - A4 | A4 F5 E5 D5 | G5 G5 G5 G5 | A5 G5 F5 D5 | C5 - G5 -`;
const VERSE_CHORDS = 'C C C F Dm G G C C C C F Dm G G C';

const REFRAIN = 'E5 E5 E5 - | E5 E5 E5 - | E5 G5 C5 D5 | E5 - - - | F5 F5 F5 F5 | F5 E5 E5 E5 |';
const CHORUS = `${REFRAIN} E5 D5 D5 E5 | D5 - G5 - | ${REFRAIN} G5 G5 F5 D5 | C5 - - -`;
const CHORUS_CHORDS = 'C C Am C F C D G C C Am C F C G C';

function quiet(chords: string): Section {
  return { bass: accompany(chords, '0 - 1 -'), harp: accompany(chords, '2 4 3 4') };
}

function trotting(chords: string): Section {
  return {
    bass: accompany(chords, '0 . 1 .'),
    harp: accompany(chords, '. 3 . 4'),
    sleigh: accompany(chords, '0 0 0 0'),
  };
}

const carol: Tune = {
  bpm: 100,
  stepsPerBeat: 2,
  sections: [
    { musicBox: CHORUS, ...trotting(CHORUS_CHORDS) },
    { flute: VERSE, ...quiet(VERSE_CHORDS) },
    { flute: CHORUS, ...trotting(CHORUS_CHORDS) },
    { musicBox: VERSE, ...trotting(VERSE_CHORDS) },
    { musicBox: CHORUS, flute: accompany(CHORUS_CHORDS, '3 - - -'), ...quiet(CHORUS_CHORDS) },
    { musicBox: VERSE, ...quiet(VERSE_CHORDS) },
  ],
};

export default carol;
