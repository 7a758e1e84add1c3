export const TUNE_NAMES = ['carol', 'chiptune'] as const;

export type TuneName = (typeof TUNE_NAMES)[number];

/** A tune's name ignores case and outer spaces. A URL stays as it was written. */
export function canonicalSource(source: string): string {
  return TUNE_NAMES.find((name) => name === source.trim().toLowerCase()) ?? source;
}
