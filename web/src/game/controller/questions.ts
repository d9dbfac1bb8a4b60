/** What the table asks before it does something that cannot be taken back. */
import type { State } from "../../api/types";
import type { Question } from "../../ui/confirm";
import { t } from "../../ui/words/words.svelte";
import { people } from "../people.svelte";

export const rankedHelpQuestion = (): Question => ({
  title: t("ranked-help"),
  text: t("ranked-help.text"),
  action: t("ranked-help.action"),
});

export function giveUpQuestion({ standing, shared }: State): Question {
  const solo = standing === "ranked" ? "give-up.ranked" : "give-up.text";
  const text = shared ? `${t("friends-leave.game")} ${people.leavingWarning()}`.trim() : t(solo);
  return { title: t("give-up.title"), text, action: t("give-up"), danger: true };
}
