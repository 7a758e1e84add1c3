import { part } from '../core/part.js';
import { tidy } from '../core/values.js';
import { parseHtml } from '../decks/dom/parse-html.js';
import { wordsOf } from '../decks/dom/words.js';
import type { DealtFace, Formatted } from './face.js';

const loadSanitiser = part(() => import('./sanitise.js'));
let sanitiser: Awaited<ReturnType<typeof loadSanitiser>> | undefined;

function formatted(markup: string, base: string): Formatted {
  const root = parseHtml(markup);
  const cleaned = sanitiser?.cleaned(root, base);
  return { ...cleaned, words: tidy(wordsOf(root, (image) => ` ${image.getAttribute('alt') ?? ''} `)) };
}

/** Gives each face that has `html` its `formatted`. Returns a promise if the sanitiser has still to come. */
export function format(faces: readonly DealtFace[], base: string): Promise<unknown> | undefined {
  const marked = faces.filter(({ html }) => html);
  const apply = (): void => marked.forEach((face) => (face.formatted = formatted(face.html as string, base)));
  if (marked.length && !sanitiser)
    return loadSanitiser()
      .then(
        (module) => (sanitiser = module),
        () => {},
      )
      .then(apply);
  apply();
  return undefined;
}
