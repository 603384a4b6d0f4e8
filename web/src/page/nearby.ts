// Sends an element a "near" event when it comes near the screen. Go draws a long list's items only then.
const nearby = new IntersectionObserver(
  (seen) => {
    for (const { target, isIntersecting } of seen) if (isIntersecting) target.dispatchEvent(new Event("near"));
  },
  { rootMargin: "100%" },
);

export function watchNearness(element: Element): void {
  nearby.unobserve(element); // Observing afresh reports one that is near already.
  nearby.observe(element);
}
