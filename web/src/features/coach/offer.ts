import { settings } from "../../settings/settings.svelte";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";

const OFFER = "coach";

/** Offers, once, to review every hand. */
export function offerCoach(): void {
  if (settings.coach || settings.seen.includes(OFFER)) return;
  settings.seen.push(OFFER);
  toast(() => t("offer-coach"), {
    label: () => t("offer-coach.action"),
    run: () => (settings.coach = true),
  });
}
