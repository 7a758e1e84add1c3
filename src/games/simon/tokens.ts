export const tokens = {
  /** The first pad, which is shown deeper at rest and paler when lit. @token Simon color */
  'pad-1': '#17c964',
  /** The second pad. @token Simon color */
  'pad-2': '#f5333f',
  /** The third pad. @token Simon color */
  'pad-3': '#ffd21a',
  /** The fourth pad. @token Simon color */
  'pad-4': '#2b7fff',
  /** The fifth pad. @token Simon color */
  'pad-5': '#c04dff',
  /** The sixth pad. @token Simon color */
  'pad-6': '#ff7a1a',
  /** The seventh pad. @token Simon color */
  'pad-7': '#14d0d6',
  /** The eighth pad. @token Simon color */
  'pad-8': '#ff5fb0',
  /** The round body that holds the pads. @token Simon color */
  console: '#14151d',
  /** The figures on its display, which is black. @token Simon color */
  readout: '#ffcf6b',
};
