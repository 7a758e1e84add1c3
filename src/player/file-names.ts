// File names, in the forms that they are compared in.

export function plainPath(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .normalize()
    .toLowerCase();
}

export function withoutFolders(path: string): string {
  return path.replace(/.*\//, '');
}

export function fileNameOf(path: string): string {
  return withoutFolders(plainPath(path));
}

export function folderOf(path: string): string {
  return plainPath(path).replace(/[^/]*$/, '');
}

/** `red_fox.jpg` is a red fox. */
export function captionOf(path: string): string {
  return path
    .replace(/.*[/\\]/, '')
    .replace(/\.\w*$/, '')
    .replace(/[-_]+/g, ' ');
}

/** The name that a shared game gives a file whose name describes it. It tells no more than that description does. */
export function nameInDescription(description: string): string {
  return `${description}.`;
}

/** In any folder. Of a name from a shared game, only its words are known. */
export function isSameName(one: string, other: string): boolean {
  if (!one.endsWith('.') && !other.endsWith('.')) return fileNameOf(one) === fileNameOf(other);
  return plainWords(captionOf(one)) === plainWords(captionOf(other));
}

/** What a word and the caption of its file have in common. A file's name cannot end in a question mark. */
export function plainWords(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/[-_\s?!.¿¡]+/g, ' ')
    .trim();
}
