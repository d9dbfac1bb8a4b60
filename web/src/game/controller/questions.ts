/** What the table asks before it does something that cannot be taken back. */
import type { State } from "../../api/types";
import type { Question } from "../../ui/confirm";
import { t } from "../../ui/words/words.svelte";

export const rankedHelpQuestion = (): Question => ({
  title: t("ranked-help"),
  text: t("ranked-help.text"),
  action: t("ranked-help.action"),
});

/** `casual` names the words for a game that is played alone, and is not ranked. */
export function giveUpQuestion(
  { standing, shared }: Pick<State, "standing"> & Partial<Pick<State, "shared">>,
  casual = "give-up.text",
): Question {
  const solo = standing === "ranked" ? "give-up.ranked" : casual;
  const warning = shared?.walks_out ? ` ${t("friends-leave.open")}` : "";
  const text = t(shared ? "friends-leave.game" : solo) + warning;
  return { title: t("give-up.title"), text, action: t("give-up"), danger: true };
}
