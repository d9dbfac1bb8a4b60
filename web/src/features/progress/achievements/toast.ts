import type { TableEvent } from "../../../game/events";
import { settings } from "../../../settings/settings.svelte";
import { toast } from "../../../ui/notices.svelte";
import { panels } from "../../../ui/panels.svelte";
import { list, t } from "../../../ui/words/words.svelte";

/** A player who has turned the summary of each hand off hears of its achievements in a toast. */
export function toastAchievements(event: TableEvent): void {
  if (event.type !== "hand_over" || settings.summary) return;
  const names = event.earned?.achievements.map(({ id }) => t(`achievement-${id}`)) ?? [];
  if (!names.length) return;
  toast(`${t("achievements-new", { count: names.length })} ${list(names)}`, {
    label: t("achievements-see"),
    run: () => panels.open("achievements"),
  });
}
