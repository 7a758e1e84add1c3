export const tokens = {
  /** The pad, while the player has to wait. @token Reflex color */
  waiting: '#454a5e',
  /** The pad, while it gives the signal. @token Reflex color */
  signal: '#7dffa8',
};
