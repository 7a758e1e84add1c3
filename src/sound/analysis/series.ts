// Arithmetic on lists of numbers.

export type Series = Float32Array | readonly number[];

export function sum(values: Series): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

export function mean(values: Series): number {
  return sum(values) / values.length || 0;
}

/** The value at a place with a fraction, which is 0 outside the series. */
export function valueAt(values: Series, place: number): number {
  const index = Math.floor(place);
  if (index < 0 || index + 1 >= values.length) return 0;
  return values[index] + (values[index + 1] - values[index]) * (place - index);
}

/** Each value's mean with those within `reach` of it. */
export function smoothed(values: Float32Array, reach: number): Float32Array {
  const totals = new Float64Array(values.length + 1);
  values.forEach((value, index) => (totals[index + 1] = totals[index] + value));
  return values.map((_, index) => {
    const from = Math.max(0, index - reach);
    const to = Math.min(values.length, index + reach + 1);
    return (totals[to] - totals[from]) / (to - from);
  });
}

/** Every `step` from `from`, up to but not including `to`. */
export function steps(from: number, to: number, step = 1): number[] {
  return Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step);
}

export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
