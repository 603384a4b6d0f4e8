// Refuses an edit that would take text past its limit, before the browser lays the text out.
// The maxlength attribute would instead cut a paste short without a word.
type Field = HTMLInputElement | HTMLTextAreaElement;

const bytes = (text: string) => new TextEncoder().encode(text).length;

/** Text that is over the limit already, as an earlier release may have saved, can still shrink. */
export function outgrows(limit: number, before: string, after: string): boolean {
  return bytes(after) > Math.max(limit, bytes(before));
}

export function limitFields(): void {
  addEventListener("beforeinput", (edit) => {
    const field = edit.target as Field;
    if (!field.dataset.limit || !edit.cancelable) return;
    const { value, selectionStart, selectionEnd } = field;
    const added = edit.inputType === "insertLineBreak" ? "\n" : (edit.data ?? "");
    const after = value.slice(0, selectionStart ?? 0) + added + value.slice(selectionEnd ?? 0);
    if (outgrows(Number(field.dataset.limit), value, after)) {
      edit.preventDefault();
      field.dispatchEvent(new Event("refuse"));
    }
  });
}
