/** What operating systems leave in folders. */
const CLUTTER = /^(\.|thumbs\.db$|desktop\.ini$)/i;

/** A file, with the folders that it was dropped in. */
export interface Dropped {
  file: File;
  path: string;
}

export function picked(file: File): Dropped {
  return { file, path: file.webkitRelativePath || file.name };
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (CLUTTER.test(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Dropped[] = [];
  // A reader gives a long folder in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (!batch.length)
      return files.sort((one, other) => one.path.localeCompare(other.path, undefined, { numeric: true }));
    for (const child of batch) files.push(...(await filesIn(child)));
  }
}

/** A listener that takes dropped files, and the files in dropped folders. */
export function onDrop(take: (files: Dropped[]) => void): (event: DragEvent) => Promise<void> {
  return async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const dropped = [...event.dataTransfer.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesIn(entry);
      return file && !CLUTTER.test(file.name) ? [picked(file)] : [];
    });
    take((await Promise.all(dropped)).flat());
  };
}
