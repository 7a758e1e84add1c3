import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Beat } from '../../src/sound/beat.js';
import { copyText } from '../copy-text.js';
import { deckOf, type ReadDeck } from './deck.js';
import { onDrop } from './drop.js';
import { isCardSound, isSound, scaledPicture, soundUrl, takeFile } from './files.js';
import { SCRIPT, snippet, wholePage } from './markup.js';
import { Preview } from './preview.js';
import { newProject, usesCards, type Project } from './project.js';
import { cardsStep, gameStep, looksStep, musicStep, rulesStep, type Editor } from './steps.js';
import { loadProject, saveProject } from './storage.js';
import { beatFromTaps, detectBeat, FEWEST_TAPS } from './tempo.js';

interface Manifest {
  modules: { declarations: { tagName: string; members: { name: string; description: string }[] }[] }[];
}

/** What the deck is read from. */
const DECK_FIELDS = ['rows', 'hasHeader', 'imported', 'media'] as const;
const LONGEST_TAP_GAP = 2;
const LONGEST_SNIPPET_SHOWN = 1500;

/** All tabs store one project, so each must know of the others' changes. */
const otherTabs = new BroadcastChannel('playtag:builder');

const [saved, manifest] = await Promise.all([
  loadProject().catch(() => undefined),
  fetch('custom-elements.json').then((response): Promise<Manifest> => response.json()),
]);

class PlaytagBuilder extends LitElement implements Editor {
  project: Project = { ...newProject(), ...saved };
  deck: ReadDeck = { cards: [], remarks: [] };
  tempo = 'If the beat is off, play the track and tap along.';
  readonly #preview = new Preview();
  #problems: string[] = [];
  #detected?: Beat;
  #taps: number[] = [];

  constructor() {
    super();
    this.#readDeck();
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener(
      'drop',
      onDrop((files) => this.#addStrayFiles(files)),
    );
    otherTabs.onmessage = ({ data }) => this.#apply(data);
  }

  readonly change = (changes: Partial<Project>): void => {
    this.#apply(changes);
    otherTabs.postMessage(changes);
    saveProject(this.project).catch(() =>
      this.#report('This browser cannot store your work, so download it before you leave.'),
    );
  };

  describe(name: string): string {
    const element = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === this.project.tag);
    return element?.members.find((member) => member.name === name)?.description ?? '';
  }

  readonly addFiles = async (files: File[]): Promise<void> => {
    this.#problems = [];
    for (const file of files) await this.#attempt(async () => this.change(await takeFile(file, this.project)));
  };

  setCardBack(file: File): Promise<void> {
    return this.#attempt(async () => {
      const picture = `url(${await scaledPicture(file, file.name)})`;
      this.change({ tokens: { ...this.project.tokens, 'card-back': picture } });
    });
  }

  setTrack(file: File): Promise<void> {
    return this.#attempt(async () => {
      const track = { name: file.name, url: await soundUrl(file) };
      this.tempo = 'Finding the beat…';
      this.change({ track, values: { ...this.project.values, bpm: '', beatOffset: '' } });
      const beat = await detectBeat(track.url).catch((error: Error) => error);
      if (this.project.track !== track) return;
      this.#detected = beat instanceof Error ? undefined : beat;
      if (beat instanceof Error) this.tempo = `No beat was found: ${beat.message}. Play the track and tap along.`;
      else this.#useBeat(beat, `Found ${beat.bpm} bpm. If that is off, play the track and tap along.`);
    });
  }

  tap(seconds: number): void {
    const gap = seconds - (this.#taps.at(-1) ?? -Infinity);
    this.#taps = gap > 0 && gap < LONGEST_TAP_GAP ? [...this.#taps, seconds] : [seconds];
    if (this.#taps.length >= FEWEST_TAPS)
      this.#useBeat(beatFromTaps(this.#taps, this.#detected), 'The beat now follows your taps.');
  }

  /** The page's own style sheet applies. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { project, deck } = this;
    const code = snippet(project, deck.cards);
    const shown = code.replace(/(data:[\w/+.-]+;base64,)[\w+/=]+/g, '$1…');
    const copy = ({ target }: Event): unknown =>
      copyText(code, target as HTMLElement, this.querySelector('pre') as HTMLElement);
    return html`<div>
        ${gameStep(this)}
        <div role="alert">${this.#problems.map((problem) => html`<p class="problem">${problem}</p>`)}</div>
        ${usesCards(project) ? cardsStep(this) : nothing} ${rulesStep(this)} ${looksStep(this)} ${musicStep(this)}
      </div>
      <div class="result">
        <h2>Try it</h2>
        <div class="live">${this.#preview.elementsFor(project, deck.cards)}</div>
        <h2>Take it with you</h2>
        <button class="main" ?disabled=${usesCards(project) && Boolean(deck.problem)} @click=${() => this.#download()}>
          Download as one HTML file
        </button>
        <p class="hint">
          It works offline, with your pictures and sound inside. Where a site removes scripts, upload this file and show
          it in an iframe.
        </p>
        <p>
          Or paste this into your page, and put
          <a href="dist/${SCRIPT}" download>the script</a>${project.track ? ` and ${project.track.name}` : ''} beside
          it.
        </p>
        <div class="code">
          <pre>
${shown.length > LONGEST_SNIPPET_SHOWN ? `${shown.slice(0, LONGEST_SNIPPET_SHOWN)}…\n(Copy takes all of it.)` : shown}</pre>
          <button @click=${copy}>Copy</button>
        </div>
      </div>`;
  }

  #apply(changes: Partial<Project>): void {
    this.project = { ...this.project, ...changes };
    this.requestUpdate();
    if (DECK_FIELDS.some((name) => name in changes)) this.#readDeck();
  }

  /** Dropped beside the fields, a single sound that no card names is the music. */
  #addStrayFiles(files: File[]): Promise<void> {
    const [file] = files;
    const isMusic = files.length === 1 && isSound(file) && !isCardSound(file, this.project);
    return isMusic ? this.setTrack(file) : this.addFiles(files);
  }

  async #readDeck(): Promise<void> {
    const { project } = this;
    const deck = await deckOf(project);
    if (DECK_FIELDS.some((name) => this.project[name] !== project[name])) return;
    this.deck = deck;
    this.requestUpdate();
  }

  #useBeat({ bpm, offsetMs }: Beat, remark: string): void {
    this.tempo = remark;
    this.change({ values: { ...this.project.values, bpm: String(bpm), beatOffset: String(offsetMs / 1000) } });
  }

  #download(): Promise<void> {
    return this.#attempt(async () => {
      const response = await fetch(`dist/${SCRIPT}`);
      if (!response.ok) throw new Error(`The script could not be loaded (${response.status}). Please try again.`);
      const page = wholePage(this.project, (await deckOf(this.project)).cards, await response.text());
      const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
      Object.assign(document.createElement('a'), { href, download: `${this.project.tag}.html` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    await work().catch((error: Error) => this.#report(error.message));
    this.requestUpdate();
  }

  #report(problem: string): void {
    this.#problems = [...new Set([...this.#problems, problem])];
    this.requestUpdate();
  }
}

customElements.define('playtag-builder', PlaytagBuilder);
