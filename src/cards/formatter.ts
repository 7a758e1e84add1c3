import { part } from '../core/part.js';
import { tidy } from '../core/values.js';
import { parseHtml } from '../decks/dom/parse-html.js';
import { wordsOf } from '../decks/dom/words.js';
import type { DealtFace, Formatted } from './face.js';

/** Measured in place of an inline picture. By itself it is sized as a picture, as any emoji is. */
const PICTURE = '🖼';

const loadSanitiser = part(() => import('./sanitise.js'));
let sanitiser: Awaited<ReturnType<typeof loadSanitiser>> | undefined;

function formatted(markup: string, base: string): Formatted {
  const root = parseHtml(markup);
  const words = (): string => tidy(wordsOf(root, (image) => ` ${image.getAttribute('alt') ?? ''} `));
  try {
    if (!sanitiser) return { words: words(), outline: words(), extraLines: 0 };
    sanitiser.sanitise(root, base);
  } catch {
    return { words: words(), outline: words(), extraLines: 0 };
  }
  const isTall = root.querySelector('rt, mfrac, munder, mover, munderover, mtable');
  return {
    // Its pictures begin to load now.
    node: document.importNode(root, true),
    words: words(),
    outline: tidy(wordsOf(root, () => PICTURE)),
    extraLines: root.querySelectorAll('br, mtr').length + (isTall ? 1 : 0),
  };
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
