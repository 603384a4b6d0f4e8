/** The dropped files, and the notebooks inside any dropped folders. Call it during the drop event. */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? notebooksIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

async function notebooksIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return []; // such as Jupyter's checkpoints
  if (entry.isFile) {
    if (!entry.name.toLowerCase().endsWith(".ipynb")) return [];
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(notebooksIn))).flat());
  }
}
