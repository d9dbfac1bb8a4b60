/** What features tell the table about the people at it. */
import { NOBODY, type People } from "../board/model/props";

/** These are called as the table is drawn, so it follows whatever state they read. */
export const people = $state({
  now: (): People => NOBODY,
  /** Of the player's own turn, while they are awaited. */
  secondsLeft: (): number | null => null,
});
