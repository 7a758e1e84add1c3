// Cards on paper, to cut out. builder.css shows them only to the printer.
import { html, nothing, render, type TemplateResult } from 'lit';
import { loadFormatting, parseHtml, type CleanCard, type DealtFace } from '../../internal/decks.js';
import { deckOf } from '../../player/attributes.js';
import { titleOf, type Game } from '../../player/game.js';
import { PROFILES } from '../../player/kinds.js';

/** The type size in points, which lets a card of 45 by 50 mm hold the text, and its longest word on one line. */
function pointsFor(text: string, hasPicture: boolean): number {
  const longestWord = Math.max(...text.split(/\s/).map(({ length }) => length));
  const largest = Math.min(hasPicture ? 13 : 26, (hasPicture ? 60 : 135) / Math.sqrt(text.length));
  return Math.max(5, Math.min(largest, Math.max(9, 180 / longestWord)));
}

function renderFace({ text, image, alt, audio, lang, formatted }: DealtFace): TemplateResult {
  const words = text ?? formatted?.words ?? (audio && !image ? `🔊 ${alt ?? ''}` : '');
  return html`<li lang=${lang ?? nothing} dir="auto" .style=${`font-size: ${pointsFor(words, Boolean(image))}pt`}>
    ${image ? html`<img src=${image} alt=${alt ?? ''} />` : nothing}<span>${formatted?.node ?? words}</span>
  </li>`;
}

export async function printCards(game: Game): Promise<void> {
  const { backs } = PROFILES[game.tag].cards ?? {};
  // A word of a spelling list needs no twin.
  const isAlone = ({ match }: CleanCard): boolean => backs === 'unused' || (backs === 'typed' && !match);
  const faces = deckOf(game)
    .flatMap((card) => (isAlone(card) ? [card] : [card, card.match ?? card]))
    .map((face, number): DealtFace => ({ ...face, number }));
  for (const face of faces)
    if (face.html) face.formatted = (await loadFormatting()).formatted(parseHtml(face.html), document.baseURI);
  document.querySelector('.paper')?.remove();
  const paper = document.body.appendChild(Object.assign(document.createElement('div'), { className: 'paper' }));
  render(
    html`<p dir="auto">${titleOf(game)}</p>
      <ul>
        ${faces.map(renderFace)}
      </ul>`,
    paper,
  );
  await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()));
  // Not on `afterprint`, which a phone fires before it has drawn the pages.
  addEventListener('hashchange', () => paper.remove(), { once: true });
  print();
}
