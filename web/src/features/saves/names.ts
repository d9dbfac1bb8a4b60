import type { State } from "../../api/types";
import { dailyName } from "../../game/daily";
import { language, t } from "../../ui/words/words.svelte";

/** The host's limit on a save's name. */
export const SAVE_NAME_LENGTH = 60;

/** "25 Dec, 18:40", with the year if it is not this one. */
export function when(time: Date): string {
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { day: "numeric", month: "short", year } as const;
  return time.toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit" });
}

/** A name for those who would rather not think of one. */
export function suggestedName(game: Pick<State, "hand_number" | "challenge"> | null): string {
  const daily = dailyName(game?.challenge);
  if (daily) return daily;
  const day = new Date().toLocaleDateString(language(), { day: "numeric", month: "long" });
  return t("save-name.suggested", { day, hand: game?.hand_number ?? 1 });
}
