// The second tap of a double tap counts only if the first one's control is still there, as it was.
// Otherwise it would press whatever has moved under the finger: the next cell's Delete, say.
const CONTROLS = "button, a[href], summary, label";
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

interface Tap {
  click: MouseEvent;
  control: Element;
  looks: string;
}

function looks(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return [Math.round(x), Math.round(y), control.getAttribute("aria-label"), control.textContent].join();
}

function undisturbed(tap: Tap): boolean {
  const onTop = document.elementFromPoint(tap.click.clientX, tap.click.clientY);
  return tap.control.contains(onTop) && looks(tap.control) === tap.looks;
}

export function guardDoubleTaps(): void {
  let first: Tap | undefined;
  let touched = false;
  // A mouse's clicks are counted by the system, at the speed that its user chose.
  const follows = (click: MouseEvent, earlier: MouseEvent) =>
    touched
      ? click.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(click.clientX - earlier.clientX, click.clientY - earlier.clientY) < FINGER_PX
      : click.detail === 2;

  const guard = (click: MouseEvent) => {
    if (click.detail === 0) return; // from a key or a script
    const control = (click.target as Element).closest(CONTROLS);
    if (first && follows(click, first.click) && !undisturbed(first)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      first = control ? { control, looks: looks(control), click } : undefined;
    }
  };
  addEventListener("click", guard, true);
  addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType !== "mouse"), true);
  addEventListener("beforeinput", () => (first = undefined), true);
}
