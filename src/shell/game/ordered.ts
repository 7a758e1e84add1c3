import { attributeOf, complaint } from '../element/settings.js';
import { warner } from '../element/warn.js';
import type { Feature } from './feature.js';

/** For two options that are the ends of a range. One that is set carries the other's default with it. Two that cross are both ignored. */
export function ordered(lowest: string, highest: string): Feature {
  return {
    attach({ element, rules, settings }) {
      const warn = warner(element);
      const defaultOf = (name: string): unknown => Reflect.get(rules.options, name).fallback;
      function mended({ [lowest]: low, [highest]: high }: Record<string, number>): object {
        if (low <= high) return {};
        if (settings.given(highest) === undefined) return { [highest]: low };
        if (settings.given(lowest) === undefined) return { [lowest]: high };
        warn(complaint(lowest, low, `at most ${attributeOf(highest)}, which is ${high}`));
        return { [lowest]: defaultOf(lowest), [highest]: defaultOf(highest) };
      }
      return { terms: ({ options }) => ({ options: { ...options, ...mended(options as Record<string, number>) } }) };
    },
  };
}
