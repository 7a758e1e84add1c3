/** What a watcher adds to its game's screens. The markup is drawn in the game's own shadow root, so it shows in full screen too. */
export interface Insert {
  /** Shown above the bar, in every phase. */
  notice?: unknown;
  /** Has to be read before the first move. It brings a start screen to a game that has none. */
  start?: unknown;
  paused?: unknown;
  /** Shown on the end screen, which is then left only by its buttons. It brings one to a game that has none. */
  end?: unknown;
  /** The end screen's heading, in place of the game's own. */
  endTitle?: string;
  /** The grade to reach. A game that ends below it is not celebrated. */
  passGrade?: number;
}
