// Reads the colours that a game has come to, from things slotted into it, which inherit its `--_` properties.

/** Red, green and blue, from 0 to 255. */
export type Bytes = number[];

export interface Check {
  name: string;
  ratio: number;
  least: number;
  /** The token that mends it. */
  token: string;
}

const onLane = (side: string): string => `var(--game-card-text, var(--_on-${side}, var(--_card-text)))`;

/** Each colour, and the one that it is drawn over. */
const PROBES: Record<string, [css: string, over?: string]> = {
  surface: ['var(--_solid)'],
  text: ['var(--_text)', 'surface'],
  accent: ['var(--_accent)', 'surface'],
  'accent-text': ['var(--_accent-text, var(--_on-accent))', 'accent'],
  good: ['var(--_good)', 'surface'],
  bad: ['var(--_bad)', 'surface'],
  tint: ['var(--_tint)', 'surface'],
  line: ['var(--_line)', 'surface'],
  focus: ['var(--_focus)', 'surface'],
  'card-face': ['var(--_card-face)', 'surface'],
  'card-text': ['var(--_card-text)', 'card-face'],
  prompt: ['var(--_prompt)', 'surface'],
  answer: ['var(--_answer)', 'surface'],
  chosen: ['var(--_chosen)', 'surface'],
  'prompt-text': [onLane('prompt'), 'prompt'],
  'answer-text': [onLane('answer'), 'answer'],
  'card-good': ['var(--_card-good)', 'card-face'],
  'card-bad': ['var(--_card-bad)', 'card-face'],
};

/** WCAG asks 4.5 of text, and 3 of a mark. A chosen card also grows, so it needs less. */
const CHECKS: [name: string, colour: string, ground: string, least: number, token: string][] = [
  ['Text', 'text', 'surface', 4.5, 'text'],
  ['Text on plain buttons', 'text', 'tint', 4.5, 'tint'],
  ['Text on the accent', 'accent-text', 'accent', 4.5, 'accent-text'],
  ['Text on cards', 'card-text', 'card-face', 4.5, 'card-text'],
  ['Text on prompts', 'prompt-text', 'prompt', 4.5, 'prompt'],
  ['Text on answers', 'answer-text', 'answer', 4.5, 'answer'],
  ['Right, on a card', 'card-good', 'card-face', 3, 'good'],
  ['Wrong, on a card', 'card-bad', 'card-face', 3, 'bad'],
  ['Chosen, among answers', 'chosen', 'answer', 1.5, 'chosen'],
  ['Focus ring', 'focus', 'surface', 3, 'focus'],
];

function luminance(bytes: Bytes): number {
  const [red, green, blue] = bytes.map((byte) => (byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function checksOf(colours: Record<string, Bytes>): Check[] {
  return CHECKS.map(([name, colour, ground, least, token]) => {
    const [one, other] = [colour, ground].map((each) => luminance(colours[each]) + 0.05);
    return { name, ratio: Math.max(one / other, other / one), least, token };
  });
}

/** Tells `changed` the colours as they are seen, now and whenever they change. */
export function probeColours(game: HTMLElement, changed: (colours: Record<string, Bytes>) => void): void {
  const holder = game.appendChild(
    Object.assign(document.createElement('span'), { slot: 'footer', className: 'probes' }),
  );
  const probes = Object.entries(PROBES).map(([name, [css, over]]) => {
    const probe = holder.appendChild(document.createElement('i'));
    probe.style.backgroundColor = css;
    return { name, over, probe };
  });
  const pen = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;

  function read(): void {
    const colours: Record<string, Bytes> = {};
    for (const { name, over, probe } of probes) {
      for (const layer of [over ? `rgb(${colours[over]})` : '#fff', getComputedStyle(probe).backgroundColor]) {
        pen.fillStyle = layer;
        pen.fillRect(0, 0, 1, 1);
      }
      colours[name] = [...pen.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    }
    changed(colours);
  }

  // themes.css gives them a transition, and an animation for when they are first drawn.
  holder.addEventListener('transitionend', read);
  holder.addEventListener('animationend', read);
}
