/** The hand of the day has a number, which only sets its pass. It goes by its date. */
import type { State } from "../api/types";
import { language, t } from "../ui/words/words.svelte";

/** A date that is written YYYY-MM-DD, as it was written, whichever zone the player is in. */
export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions = {}) =>
  new Date(day).toLocaleDateString(language(), {
    day: "numeric",
    month: "long",
    ...parts,
    timeZone: "UTC",
  });

/** "Hand of 2 January". Any other hand has no such name. */
export function dailyName(challenge: State["challenge"] | undefined): string | undefined {
  if (challenge?.kind !== "daily") return;
  const day = challenge.day ?? "";
  // A game that came in a file may have no real date.
  if (isNaN(Date.parse(day))) return t("daily-hand");
  return t("daily-hand.dated", { day: formatDay(day) });
}
