/**
 * A browser aims a tap's click when the finger lifts. By then a sheet may have grown or a card may
 * have slid, and put another button there.
 */
const buttonOf = ({ target }: Event) =>
  target instanceof Element ? target.closest("button") : null;

/** A press that begins on one button never clicks another. */
export function ignoreStrayTaps(): void {
  let pressed: Element | null = null;
  addEventListener("pointerdown", (event) => (pressed = buttonOf(event)), true);
  addEventListener("pointercancel", () => (pressed = null), true);
  addEventListener(
    "click",
    (event) => {
      const [aimed, hit] = [pressed, buttonOf(event)];
      pressed = null;
      // A key's click has a detail of 0, and no press before it.
      if (!event.detail || !aimed || !hit || hit === aimed) return;
      event.preventDefault();
      event.stopPropagation();
    },
    true,
  );
}
