/** Taps that land on a button that the player did not aim at. */

/** Two taps this close, in milliseconds and in pixels, are one double tap. */
const DOUBLE_TAP = { time: 500, distance: 24 };
/** What goes away when one of its buttons is pressed, and uncovers something else. */
const CLOSES_ON_PRESS = ".strip, [role=dialog]";
/** A quick player may really mean a second tap on one of these. */
const ALLOWED_SECOND_TAPS = "[data-card], .primary";

const buttonOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button") : null;

function cancel(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * A browser aims a tap's click when the finger lifts. By then a sheet may have grown or a card may
 * have slid, and put another button there. So a press that begins on one button never clicks
 * another.
 */
function ignoreMovedTargets(): void {
  let pressed: Element | null = null;
  addEventListener("pointerdown", (event) => (pressed = buttonOf(event)), true);
  addEventListener("pointercancel", () => (pressed = null), true);
  addEventListener(
    "click",
    (event) => {
      const [aimed, hit] = [pressed, buttonOf(event)];
      pressed = null;
      // A key's click has a detail of 0, and no press before it.
      if (event.detail && aimed && hit && hit !== aimed) cancel(event);
    },
    true,
  );
}

/** When the first half of a double tap takes its button away, the second presses nothing. */
function ignoreSecondTaps(): void {
  let first: { button: Element; tap: MouseEvent } | undefined;
  addEventListener(
    "click",
    (tap) => {
      const [before, hit] = [first, buttonOf(tap)];
      first = tap.detail && hit?.closest(CLOSES_ON_PRESS) ? { button: hit, tap } : undefined;
      if (!tap.detail || !before || before.button.isConnected) return;
      if (!hit || hit.matches(ALLOWED_SECOND_TAPS) || hit.closest("[role=dialog]")) return;
      const moved = Math.hypot(tap.x - before.tap.x, tap.y - before.tap.y);
      const waited = tap.timeStamp - before.tap.timeStamp;
      if (moved < DOUBLE_TAP.distance && waited < DOUBLE_TAP.time) cancel(tap);
    },
    true,
  );
}

export function ignoreStrayTaps(): void {
  ignoreMovedTargets();
  ignoreSecondTaps();
}
