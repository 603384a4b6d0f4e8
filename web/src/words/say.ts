// Words from the catalogue (exercises/words). The build finds each call, and puts its sentence in the page.

declare const retryLab: { sentences: Record<string, string> };

/** A sentence in the current language, as plain text. Write the id as a literal. There are no plurals or marks here. */
export function say(id: string, values?: Record<string, string | number>): string {
  return (retryLab.sentences[id] ?? id).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values?.[name];
    return typeof value === "number" ? String(value).replace(".", say("format.decimal")) : (value ?? "");
  });
}
