/** Cards and buttons leave the table all the time, and the keyboard's focus must not go with them. */

const NEXT_TO_FOCUS = [
  "[data-sheet] [data-autofocus]",
  "[data-hand] [tabindex='0']",
  "[data-action='continue']:enabled",
];

/** Whenever the focused element is removed, moves the focus to whatever is most useful next. */
export function keepFocus(table: HTMLElement): () => void {
  // Until something has had the focus there is none to lose, and a ring would only distract.
  let had = false;
  const onfocusin = () => (had = true);

  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    const lost = [document.body, table, null].includes(active as HTMLElement | null);
    if (!had || !(lost || active?.matches(":disabled"))) return;
    const next = NEXT_TO_FOCUS.map((selector) => table.querySelector<HTMLElement>(selector)).find(
      Boolean,
    );
    (next ?? table).focus({ preventScroll: true });
  });

  addEventListener("focusin", onfocusin);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "inert"],
  });
  return () => {
    removeEventListener("focusin", onfocusin);
    observer.disconnect();
  };
}
