import { voiceFor } from './voices.js';

/** Some browsers list their voices only a while after they are first asked. A word is not worth saying later than this. */
const PATIENCE_MS = 3000;

const BRACKETED = /[([{（［【〔]([^()[\]{}（）［］【】〔〕]*)[)\]}）］】〕]/g;

/** "perro (m.)" is said as "perro". The brackets of a sum, as in (2 + 3) × 4, hold no hint. */
function withoutHints(words: string): string {
  const isSum = /[=+×÷^√]/.test(words);
  const isHint = (inside: string): boolean => (isSum ? /\p{L}{2}/u : /\p{L}/u).test(inside);
  const rest = words.replace(BRACKETED, (whole, inside: string) => (isHint(inside) ? '' : whole));
  return rest === words ? words.replace(/\s+/g, ' ').trim() : withoutHints(rest);
}

/** Says one thing at a time. With no voice for it, it says nothing. */
export class Speech {
  #saying?: SpeechSynthesisUtterance;
  #waiting?: AbortController;

  /** Has the browser begin to look for its voices. */
  constructor() {
    globalThis.speechSynthesis?.getVoices();
  }

  /** Returns whether a voice has taken it up at once. */
  say(written: string, language: string): boolean {
    const words = withoutHints(written);
    this.hush();
    if (!words || !globalThis.speechSynthesis) return false;
    if (this.#speak(words, language)) return true;
    const { signal } = (this.#waiting = new AbortController());
    const deadline = performance.now() + PATIENCE_MS;
    const retry = (): unknown =>
      signal.aborted || ((performance.now() > deadline || this.#speak(words, language)) && this.#waiting?.abort());
    speechSynthesis.addEventListener?.('voiceschanged', retry, { signal });
    return false;
  }

  /** The page's own speech is left alone, unless ours is under way. */
  hush(): void {
    this.#waiting?.abort();
    if (this.#saying) speechSynthesis.cancel();
    this.#saying = undefined;
  }

  #speak(words: string, language: string): boolean {
    const voice = voiceFor(language);
    if (!voice) return false;
    // Android goes by the utterance's language, and not by its voice.
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), {
      lang: voice.lang.replaceAll('_', '-'),
      voice,
    });
    utterance.onend = utterance.onerror = () => this.#saying === utterance && (this.#saying = undefined);
    this.#saying = utterance;
    speechSynthesis.speak(utterance);
    return true;
  }
}
