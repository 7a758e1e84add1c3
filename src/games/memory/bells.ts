import { range, type Note } from '../../kit.js';

/** Two shakes of small bells that are not quite in tune with each other. */
export function sleighBells(): Note[] {
  return range(14).map((bell) => [2300 + ((bell * 617) % 1500), bell * 0.022 + (bell > 6 ? 0.06 : 0), 0.2, 0.4]);
}
