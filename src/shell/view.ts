import type { TemplateResult } from 'lit';

/** A labelled figure. Its part holds the figure alone. */
export interface Figure {
  part?: string;
  label: string;
  value: string;
}

export interface Screen {
  title: string;
  /** A line under the title. */
  text?: string;
  figures?: Figure[];
  /** The part, and the text key, of its button. */
  action: 'start' | 'resume' | 'again';
  /** The player may still be tapping when it appears, so even its button waits a moment. */
  sudden?: boolean;
}

export interface Status {
  text: string;
  mood?: 'good' | 'bad';
  /** The language of the text, if it is the author's. */
  lang?: string;
  /** A change replays the animation, even for the same text. */
  key?: unknown;
}

/** What a game puts in the frame whatever its phase. */
export interface Outline {
  name: string;
  help: string;
  /** Shown after the score and the best. */
  figures?: Figure[];
  /** A visible label for the reset button. */
  resetLabel?: string;
  /** Shown under the stage, where screens do not cover it. */
  below?: unknown;
}

/** What a game puts in the frame when it has a board to show. */
export interface Scene {
  board: TemplateResult;
  /** The least height that the board needs, as CSS. */
  sizing?: string;
  status?: Status;
  screen?: Screen;
  /** Shown in place of the real score. */
  score?: number;
}
