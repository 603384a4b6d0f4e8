// Hands a file to the user, or to another app on their device.
type Bytes = Uint8Array<ArrayBuffer>;

export function download(name: string, type: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function canShare(name: string, type: string): boolean {
  return navigator.canShare?.({ files: [new File([" "], name, { type })] }) ?? false;
}

/** Resolves to false if the user chose no app. */
export async function share(name: string, type: string, bytes: Bytes): Promise<boolean> {
  try {
    await navigator.share({ files: [new File([bytes], name, { type })] });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    throw error;
  }
}
