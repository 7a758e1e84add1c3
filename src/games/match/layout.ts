// How the two lists of cards share the board.
import { cardStyle, sum, type Ruler, type Size } from '../../kit.js';

/** The prompts or the answers. */
export interface Lane {
  count: number;
  ruler: Ruler;
}

interface Plan {
  width: number;
  gutter: number;
  /** For each lane. */
  columns: number[];
  cardWidths: number[];
  /** The answers are under the prompts. */
  stacked?: boolean;
  leastHeight: number;
}

const GAP = 5;
/** Between rows, in a box that has no room for more. */
const TIGHT_GAP = 2;
/** One column of each is calmest. A low box needs more. */
const COLUMNS = [
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 3],
];
/** The most width over height, for each column. Any wider, and the eye has too far to go. */
const WIDEST_COLUMN = 0.62;
/** The most height over width that a card has. */
const TALLEST_CARD = 0.9;

function planOf(lanes: Lane[], shape: Omit<Plan, 'leastHeight'>): Plan {
  const heights = lanes.map(
    ({ count, ruler }, lane) =>
      Math.ceil(count / shape.columns[lane]) * (ruler.leastHeight(shape.cardWidths[lane]) + TIGHT_GAP),
  );
  return { ...shape, leastHeight: shape.stacked ? sum(heights) : Math.max(...heights) };
}

function evenPlan(lanes: Lane[], columns: number[], width: number): Plan {
  const across = columns[0] + columns[1];
  const gutter = across > 3 ? 2 * GAP : Math.round(width * (across > 2 ? 0.05 : 0.1));
  const cardWidth = (width - gutter - (across - 2) * GAP) / across;
  return planOf(lanes, { width, gutter, columns, cardWidths: [cardWidth, cardWidth] });
}

/** Where a word is too long for half of the board, each lane gets what its words need: the whole width, if it comes to that. */
function unevenPlan(lanes: Lane[], width: number): Plan {
  const needs = lanes.map(({ ruler }) => ruler.leastWidth);
  const gutter = Math.max(GAP, Math.min(width * 0.1, width - sum(needs)));
  const spare = width - gutter - sum(needs);
  const stacked = spare < 0;
  const cardWidths = needs.map((need) => (stacked ? width : need + spare / 2));
  return planOf(lanes, { width, gutter, columns: COLUMNS[0], cardWidths, stacked });
}

function plansFor(lanes: Lane[], widths: (columns: number[]) => number[]): Plan[] {
  const all = COLUMNS.flatMap((columns) => widths(columns).map((width) => evenPlan(lanes, columns, width)));
  const legible = all.filter(({ cardWidths }) => lanes.every(({ ruler }) => cardWidths[0] >= ruler.leastWidth));
  return legible.length ? legible : [unevenPlan(lanes, Math.max(...widths(COLUMNS[0])))];
}

/** Sets the board's sizes for this room. Returns the least height that it can do with. */
export function fitBoard(board: HTMLElement, room: Size, lanes: Lane[], barHeight: number): number {
  const least = Math.min(...plansFor(lanes, () => [room.width]).map(({ leastHeight }) => leastHeight));
  const height = Math.max(least, room.height - barHeight);
  const widths = ([one, other]: number[]): number[] => [
    Math.min(room.width, height * WIDEST_COLUMN * (one + other)),
    room.width,
  ];
  const plan = plansFor(lanes, widths).find(({ leastHeight }) => leastHeight <= height) as Plan;

  const gap = Math.max(GAP, height / 70);
  const cards = lanes.map(({ count, ruler }, lane): Size => {
    const width = plan.cardWidths[lane];
    const rows = plan.stacked ? lanes[0].count + lanes[1].count : Math.ceil(count / plan.columns[lane]);
    const roomy = Math.min(height / rows - gap, width * TALLEST_CARD);
    return { width, height: Math.max(ruler.leastHeight(width), roomy) };
  });
  const types = lanes.map(({ ruler }, lane) => ruler.typeFor(cards[lane]));
  const type = { short: Math.min(types[0].short, types[1].short), long: Math.min(types[0].long, types[1].long) };

  board.style.cssText = `width:min(100cqw,${plan.width}px);--_height:${height}px;--_gutter:${plan.gutter}px`;
  board.toggleAttribute('data-threads', plan.columns[1] === 1);
  board.toggleAttribute('data-stacked', Boolean(plan.stacked));
  board.querySelectorAll<HTMLElement>('.lane').forEach(({ style }, lane) => {
    const columns = plan.columns[lane];
    const share = plan.stacked ? lanes[lane].count : columns * cards[lane].width;
    style.cssText = `${cardStyle(cards[lane], type)};--_card-height:${cards[lane].height}px;--_columns:${columns};flex-grow:${share}`;
  });
  return least + barHeight;
}
