// Back returns to where a link was followed from. The browser tries too early, before Go has drawn that page.
const PANES = ".working-area";
const SETTLING_FRAMES = 20;

const scrollers = () => [document.documentElement, ...document.querySelectorAll(PANES)];

function returnTo(place: number[]): void {
  let frames = SETTLING_FRAMES;
  const stop = () => (frames = 0);
  for (const input of ["pointerdown", "wheel", "keydown", "click", "popstate"]) {
    addEventListener(input, stop, { once: true, capture: true, passive: true });
  }
  const hold = () => {
    if (frames-- <= 0) return;
    for (const [i, scroller] of scrollers().entries()) scroller.scrollTop = place[i] ?? 0;
    requestAnimationFrame(hold);
  };
  requestAnimationFrame(hold);
}

export function keepPlaces(): void {
  const remember = ({ target }: MouseEvent) => {
    if (!(target as Element).closest?.("a[href]:not([download], [target])")) return;
    history.replaceState({ place: scrollers().map((scroller) => scroller.scrollTop) }, "");
  };
  addEventListener("click", remember, true);
  addEventListener("popstate", ({ state }) => {
    if (!state?.place) return;
    history.replaceState(null, "");
    setTimeout(returnTo, 0, state.place); // after this event, which would stop it
  });
}
