/** What operating systems leave in folders. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (CLUTTER.test(entry.name)) return [];
  if (entry.isFile) return [await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  // A reader gives a long folder in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!batch.length) return files.sort((one, other) => one.name.localeCompare(other.name));
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/** A listener that takes dropped files, and the files in dropped folders. */
export function onDrop(take: (files: File[]) => void): (event: DragEvent) => Promise<void> {
  return async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const dropped = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
    });
    const files = (await Promise.all(dropped)).flat();
    if (files.length) take(files);
  };
}
