// A module of its own, so that the detector is a file of its own and loads only when a tempo has to be guessed.
export { guess } from 'web-audio-beat-detector';
