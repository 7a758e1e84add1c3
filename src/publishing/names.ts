/** What two names have in common if they are one pupil's. Accents count, since Rene and René may share a class. */
export function pupilKey(name: string): string {
  return name.normalize('NFKC').replaceAll('’', "'").toLowerCase();
}

/** Each pupil once, as first written. */
export function distinctNames(names: readonly string[]): string[] {
  const keys = names.map(pupilKey);
  return names.filter((_, place) => keys.indexOf(keys[place]) === place);
}
