/** What the people of a game are told as others come to it. */
import type { State } from "../../api/types";
import { PLAYER } from "../../board/model/seats";
import { nameIn } from "../../game/names";
import { t } from "../../ui/words/words.svelte";
import type { Table } from "./routes";

/** Who has been promised a seat between two states of a game, and who has changed their mind. */
export function latecomerNews(before: State, now: State, role: Table["role"]): string[] {
  if (!now.shared || now.phase === "over") return [];
  const { latecomers, dealt_in } = now.shared;
  return latecomers.flatMap((coming, seat) => {
    const promised = before.shared?.latecomers[seat];
    if (coming?.name === promised?.name || (seat === PLAYER && role === "latecomer")) return [];
    if (coming) return t("friends-late.coming", { name: coming.name, seat: nameIn(now, seat) });
    const dealtIn = dealt_in[seat] !== before.shared?.dealt_in[seat];
    return promised && !dealtIn ? t("friends-late.withdrew", { name: promised.name }) : [];
  });
}
