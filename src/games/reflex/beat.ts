// Beat mode, which loads on demand beside its music.
import { beatsAt, beatTimeMs, COUNT_IN_BEATS, pulseMs } from '../../core/beat.js';
import { toMs } from '../../core/values.js';
import type { Language } from '../../shell/language.js';
import { adopt, css } from '../../theme/sheet.js';
import type { ReflexState } from './rules.js';
import { signedSeconds } from './seconds.js';

export { beatMode } from './beat-rules.js';

const STYLES = css`
  .pulse {
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 10px solid var(--_text);
    border-radius: inherit;
    background: #fff5;
    opacity: 0;
    pointer-events: none;
  }
  /* The pulse is the game when it is muted, so it stays under reduced motion. It fades, and does not move. */
  .frame .pulse {
    animation: pulse 0.3s ease-out !important;
  }
  @keyframes pulse {
    from {
      opacity: 1;
    }
  }
`;

export interface BeatView {
  /** The beat that has last begun, from 0. */
  count: number;
  /** The game time of the next. */
  comingMs: number;
  /** The count-in, or how far off the last tap was. */
  readout?: string;
  hit?: boolean;
  /** Early or late. */
  word?: string;
}

export function adorn(root: ShadowRoot): void {
  adopt(root, STYLES);
}

export function viewBeat({ options, taps }: ReflexState, nowMs: number, language: Language): BeatView {
  const beatMs = pulseMs(options);
  // Beat times are rounded to the millisecond.
  const count = Math.max(-1, Math.floor(beatsAt(nowMs + 0.5, beatMs)));
  const view = { count, comingMs: Math.max(nowMs + 1, beatTimeMs(count + 1, beatMs)) };
  const offMs = taps?.offMs;
  if (offMs === undefined)
    return count >= 0 && count < COUNT_IN_BEATS ? { ...view, readout: language.number(count + 1) } : view;
  return {
    ...view,
    readout: signedSeconds(language, offMs),
    hit: Math.abs(offMs) <= toMs(options.tolerance),
    word: language.text(offMs < 0 ? 'early' : offMs > 0 ? 'late' : 'hit'),
  };
}
