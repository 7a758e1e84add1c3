// The buttons that every game has.
import { html, nothing, type TemplateResult } from 'lit';
import type { State } from '../../core/rules.js';
import { EXPAND, icon, MUTED, PAUSE, QUESTION, RESET, SHRINK, SOUND } from '../element/icons.js';
import type { Session } from '../session/session.js';

interface Control {
  part: string;
  path: string;
  act(): unknown;
  /** The key of its name, if that is not its part. */
  key?: string;
  /** A name that is on show. */
  label?: string;
  disabled?: boolean;
  pressed?: boolean;
}

function fullscreenControl({ element, settings }: Session<State>): Control | false {
  const page = element.ownerDocument;
  if (!settings.fullscreen || !page?.fullscreenEnabled) return false;
  const pressed = element.matches(':fullscreen');
  // A refusal leaves the game as it is, which the button shows.
  const act = (): unknown => (pressed ? page.exitFullscreen() : element.requestFullscreen()).catch(() => {});
  return { part: 'fullscreen', path: pressed ? SHRINK : EXPAND, act, pressed };
}

export function renderControls(session: Session<State>, resetLabel: string | undefined): TemplateResult {
  const { game, speaker, fitter, settings } = session;
  const controls: (Control | false)[] = [
    { part: 'reset', path: RESET, act: game.reset, disabled: !game.state, label: resetLabel },
    { part: 'pause', path: PAUSE, act: game.pause, disabled: game.phase !== 'playing' },
    { part: 'mute', path: speaker.muted ? MUTED : SOUND, act: () => speaker.toggle(), pressed: speaker.muted },
    fullscreenControl(session),
    fitter.low &&
      !settings.noHelp && {
        part: 'show-help',
        key: 'howToPlay',
        path: QUESTION,
        act: () => fitter.toggleHelp(),
        pressed: fitter.helpOpen,
      },
  ];
  const renderControl = ({ part, key = part, path, act, label, disabled, pressed }: Control): TemplateResult =>
    html`<button
      part=${part}
      title=${label ?? game.text(key)}
      aria-label=${label ?? game.text(key)}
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
