import type { State } from "../../api/types";
import type { Offer } from "../../game/features";
import { settings } from "../../settings/settings.svelte";
import { toast } from "../../ui/notices.svelte";
import { t } from "../../ui/words/words.svelte";

const NAME = "quick";

/** After a first game against the computers: fewer taps, and a faster pace. */
export function quickOffer(game: State): Offer | undefined {
  if (game.shared || game.challenge) return;
  const taps = !settings.oneTap && matchMedia("(any-pointer: coarse)").matches;
  const pace = settings.speed === "normal";
  if (!(taps || pace) || settings.seen.includes(NAME)) return;
  const scored = game.partners ? "pairs" : "alone";
  return {
    name: NAME,
    once: true,
    text: () => t(`offer-quick.${taps && pace ? "both" : taps ? "taps" : "pace"}`, { scored }),
    action: () => t("offer-quick"),
    async accept() {
      if (taps) settings.oneTap = true;
      if (pace) settings.speed = "fast";
      toast(t("offer-quick.taken"));
      return true;
    },
  };
}
