/** What features tell the table about the people at it. */
import { NO_PEOPLE, type People } from "../board/model/props";

/** These are called as the table is drawn, so it follows whatever state they read. */
export const people = $state({
  now: (): People => NO_PEOPLE,
  /** The seconds left on the player's clock, or null when it is not running. */
  secondsLeft: (): number | null => null,
});
