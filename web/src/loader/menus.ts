// The list of languages is a details element, which would stay open over the page.

export function closeMenusOnLeaving(): void {
  const open = () => document.querySelector<HTMLElement>("details.languages[open] > summary");
  addEventListener("click", ({ target }) => {
    if (!open()?.contains(target as Node)) open()?.parentElement?.removeAttribute("open");
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    open()?.focus();
    open()?.click();
  });
}
