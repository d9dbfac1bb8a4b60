import { language } from "../../../ui/words/words.svelte";

const DAY = 86_400_000;

/** The day of an ISO date or time as it was written, whichever zone the player is in now. */
export function calendarDay(iso: string, withYear = true): string {
  return new Date(iso.slice(0, 10)).toLocaleDateString(language(), {
    day: "numeric",
    month: "short",
    year: withYear ? "numeric" : undefined,
    timeZone: "UTC",
  });
}

export function daysSince(isoDay: string): number {
  const now = new Date();
  return (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.parse(isoDay)) / DAY;
}
