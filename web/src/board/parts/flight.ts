/** Cards that travel. Only transform and opacity are animated. */

const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/** Where cards fly from and to on one board. */
export class Landmarks {
  root: Element | undefined;
  /** Where the player's card was when it left the hand. */
  departure: DOMRect | undefined;

  seat = (seat: number) => this.#box(`[data-seat="${seat}"] [data-holds]`);
  pile = (seat: number) => this.#box(`[data-seat="${seat}"] [data-pile]`);
  centre = () => this.#box("[data-centre]");
  card = (card: string) => this.#box(`[data-hand] [data-card="${card}"] [data-face]`);

  #box(selector: string): DOMRect | undefined {
    return this.root?.querySelector(selector)?.getBoundingClientRect();
  }
}

function towards(node: Element, box: DOMRect, scale: number): string {
  const own = node.getBoundingClientRect();
  const x = box.x + box.width / 2 - (own.x + own.width / 2);
  const y = box.y + box.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * Animations start in a microtask, once all the cards that leave together have been measured.
 * Otherwise each measurement would lay the page out again.
 */
function animate(node: Element, frames: Keyframe[], timing: KeyframeAnimationOptions, at = 0) {
  let flight: Animation | undefined;
  queueMicrotask(() => {
    const now = performance.now();
    flight = node.animate(frames, at > now ? { ...timing, delay: at - now } : timing);
    if (at > now) flight.startTime = now;
  });
  return () => flight?.cancel();
}

interface Flight {
  ms: number;
  delay?: number;
  /** When it sets off, if that is yet to come. The compositor keeps the time, not the page. */
  at?: number;
  /** Its size at the far end. Without one it is as wide as the box, and does not fade. */
  scale?: number;
}

export function flyFrom(node: Element, box: DOMRect | undefined, flight: Flight): void {
  if (!box || !flight.ms) return;
  const { ms, delay = 0, at, scale } = flight;
  const transform = towards(node, box, scale ?? box.width / node.clientWidth);
  animate(
    node,
    [
      { transform, opacity: scale ? 0 : 1 },
      { opacity: 1, offset: 0.25 },
      { transform: "none", opacity: 1 },
    ],
    { duration: ms, delay, easing: EASING, fill: "backwards" },
    at,
  );
}

/** The card stays hidden afterwards. Returns a function that cancels the animation. */
export function flyTo(node: Element, box: DOMRect | undefined, flight: Flight): () => void {
  const { ms, delay = 0, at, scale = 0.3 } = flight;
  const transform = box ? towards(node, box, scale) : "none";
  return animate(
    node,
    [
      { transform: "none", opacity: 1 },
      { opacity: 1, offset: 0.8 },
      { transform, opacity: 0 },
    ],
    { duration: ms, delay, easing: "ease-in-out", fill: "forwards" },
    at,
  );
}
