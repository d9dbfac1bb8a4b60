/** Where the others sit at a real table, as the player sees it. */
import type { Rules } from "../../api/types";
import { ACROSS } from "../../board/model/seats";
import { TABLES, type Seating } from "../../settings/tables";
import { t } from "../../ui/words/words.svelte";
import type { Entry } from "./corrections";

/** An entry that was stored before the rules had seats and partners is of four who play alone. */
export const withItsTable = (stored: Entry): Entry => ({
  ...stored,
  rules: { ...TABLES.four, ...(stored.rules as Partial<Rules>) } as Rules,
});

/** How many seats on, to the left, a pass goes. */
export const offsetOf = (direction: Rules["pass_cycle"][number], { seats }: Seating) =>
  ({ none: 0, left: 1, across: seats / 2, right: seats - 1 })[direction];

/** "on your left", and nothing for the player. */
export function placeName(seat: number, { seats, partners }: Seating): string {
  if (partners && seat === ACROSS) return t("editor-place.partner");
  if (2 * seat === seats) return t("editor-place.across");
  const side = 2 * seat < seats ? "left" : "right";
  return seat ? t(`editor-place.${side}`, { steps: Math.min(seat, seats - seat) }) : "";
}
