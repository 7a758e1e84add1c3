// The buttons that every game has.
import { html, nothing, type TemplateResult } from 'lit';
import { EXPAND, icon, MUTED, PAUSE, QUESTION, RESET, SHRINK, SOUND } from '../element/icons.js';
import type { DoubleTap } from '../input/double-tap.js';
import type { Fitter } from './fitter.js';
import type { Commands, Picture } from './picture.js';

interface Control {
  part: string;
  path: string;
  act(event: MouseEvent): unknown;
  /** The key of its name, if that is not its part. */
  key?: string;
  /** A name that is on show. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** It waits for a second press. */
  asks?: boolean;
}

function fullscreenControl(element: Element): Control | false {
  const page = element.ownerDocument;
  if (!page?.fullscreenEnabled) return false;
  const pressed = element.matches(':fullscreen');
  // A refusal leaves the game as it is, which the button shows.
  const act = (): unknown => (pressed ? page.exitFullscreen() : element.requestFullscreen()).catch(() => {});
  return { part: 'fullscreen', path: pressed ? SHRINK : EXPAND, act, pressed };
}

export function renderControls(
  picture: Picture,
  commands: Commands,
  element: Element,
  fitter: Fitter,
  taps: DoubleTap,
): TemplateResult {
  const { language, muted } = picture;
  // A double tap is one press.
  const giveUp = (event: MouseEvent): unknown => taps.isSecond(event) || commands.giveUp();
  const controls: (Control | false)[] = [
    {
      part: 'reset',
      path: RESET,
      act: giveUp,
      disabled: !picture.board,
      label: picture.resetLabel,
      asks: picture.resetAsks,
    },
    { part: 'pause', path: PAUSE, act: commands.pause, disabled: picture.phase !== 'playing' },
    { part: 'mute', path: muted ? MUTED : SOUND, act: commands.mute, pressed: muted },
    picture.fullscreen && fullscreenControl(element),
    fitter.low &&
      picture.help !== undefined && {
        part: 'show-help',
        key: 'howToPlay',
        path: QUESTION,
        act: () => fitter.toggleHelp(),
        pressed: fitter.helpOpen,
      },
  ];
  const renderControl = ({ part, key = part, path, act, label, disabled, pressed, asks }: Control): TemplateResult =>
    html`<button
      class=${asks ? 'filled bad' : nothing}
      part=${part}
      title=${label ?? language.text(key)}
      aria-label=${label ?? language.text(key)}
      aria-pressed=${pressed ?? nothing}
      ?disabled=${disabled}
      @click=${act}
    >
      ${icon(path)}${label && html`<span>${label}</span>`}
    </button>`;
  return html`<div class="controls" part="controls">
    ${controls.map((control) => (control ? renderControl(control) : nothing))}
  </div>`;
}
