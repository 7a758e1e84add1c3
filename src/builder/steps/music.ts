import { html, nothing, type TemplateResult } from 'lit';
import { sameContent } from '../../internal/values.js';
import { withSettings, type DetectedBeat, type Track } from '../../player/game.js';
import { beatValues, detectedBeat, MUSIC, setTrack } from '../intake/track.js';
import { renderSilentSounds } from '../silent-sounds.js';
import { dropZone } from '../ui/drop-zone.js';
import { Panel } from '../ui/panel.js';
import { setting } from './setting.js';
import { beatFromTaps, FEWEST_TAPS, withTap } from './tempo.js';

/** A built-in tune, or the author's track and its beat. */
class MusicPanel extends Panel {
  #track?: Track;
  #detected?: DetectedBeat;
  #listening = false;
  #taps: readonly number[] = [];

  protected override willUpdate(): void {
    const { track } = this.editor.game;
    if (track?.url === this.#track?.url) return;
    this.#track = track;
    this.#taps = [];
    this.#detected = track?.detected;
    this.#listening = Boolean(track && !track.detected);
    if (track && this.#listening) this.#listenTo(track);
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const track = this.#track;
    const { bpm, beatOffset } = editor.game.settings;
    const zone = dropZone(editor.reports, {
      place: MUSIC,
      label: track ? 'Change the track' : 'Add your own track',
      hint: 'An MP3 or another sound file, up to 30 MB.',
      accept: 'audio/*',
      take: ([{ file }]) => setTrack(editor, file),
    });
    const tempo = html`<div class="fields">${setting(editor, 'bpm')} ${setting(editor, 'beatOffset')}</div>`;
    return html`${track ? nothing : html`<div class="fields">${setting(editor, 'music')}</div>`} ${zone}
    ${track ? this.#renderTrack(track) : nothing} ${track || bpm || beatOffset ? tempo : nothing}`;
  }

  #renderTrack(track: Track): TemplateResult {
    const { name, url } = track;
    const { bpm = '', beatOffset = '' } = this.editor.game.settings;
    const detected = this.#detected;
    const isOwn = !sameContent({ bpm, beatOffset }, beatValues(detected));
    const tap = (event: Event): void => this.#tap(event);
    // A click comes only on release, which is too late for a beat. Keys and assistive technology still click.
    const onClick = (event: MouseEvent): unknown => event.detail || tap(event);
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      event.preventDefault();
      if (!event.repeat) tap(event);
    };
    return html`<p class="track">${name}</p>
      <audio controls src=${url} aria-label=${name}></audio>
      ${renderSilentSounds([], track)}
      <p role="status">${this.#status(isOwn)}</p>
      <p class="actions">
        <button class="repeats" @pointerdown=${tap} @click=${onClick} @keydown=${onKey}>Tap the beat</button>
        ${detected ? html`<button aria-disabled=${!isOwn} @click=${() => this.#useDetected()}>Use the detected beat</button>` : nothing}
        <button @click=${() => this.#remove()}>Remove the track</button>
      </p>`;
  }

  #status(isOwn: boolean): string {
    const { length } = this.#taps;
    const detected = this.#detected;
    if (length && length < FEWEST_TAPS) return 'Keep tapping…';
    if (this.#listening) return 'Listening for the beat…';
    const tapped = length ? beatFromTaps(this.#taps, detected) : undefined;
    if (tapped?.roughBpm && String(tapped.bpm) === this.editor.game.settings.bpm) {
      const near = `Your taps, at about ${Math.round(tapped.roughBpm)} bpm, fit the track's ${tapped.bpm}, so that is used.`;
      return `${near} For another tempo, keep tapping or type it.`;
    }
    if (isOwn) return `The beat is the one that you set.${detected ? ` The detected one is ${detected.bpm} bpm.` : ''}`;
    if (detected?.inDoubt) {
      const found = `Found ${detected.bpm} bpm, but the beat is hard to tell from the off-beat.`;
      return `${found} Play the track and tap along, or beat mode will go by each player's taps.`;
    }
    return detected
      ? `Found ${detected.bpm} bpm. If that is off, play the track and tap along.`
      : 'No steady beat was found. Play the track and tap along.';
  }

  async #listenTo(track: Track): Promise<void> {
    const detected = await detectedBeat(track);
    if (track !== this.#track) return;
    this.#detected = detected;
    this.#listening = false;
    this.requestUpdate();
  }

  #tap({ timeStamp }: Event): void {
    const audio = this.querySelector('audio') as HTMLAudioElement;
    if (audio.paused) {
      audio.play().catch(() => this.editor.reports.tell(MUSIC, { problems: ['This browser cannot play the track.'] }));
      return;
    }
    this.#taps = withTap(this.#taps, audio.currentTime - (performance.now() - timeStamp) / 1000);
    if (this.#taps.length >= FEWEST_TAPS) this.editor.set(beatValues(beatFromTaps(this.#taps, this.#detected)), 'taps');
    this.requestUpdate();
  }

  #useDetected(): void {
    this.#taps = [];
    this.editor.set(beatValues(this.#detected));
  }

  #remove(): void {
    this.editor.change({ track: undefined, ...withSettings(this.editor.game, beatValues(undefined)) });
    this.editor.reports.tell(MUSIC);
    this.focusOn('[type=file]');
  }
}

customElements.define('builder-music', MusicPanel);
