import { send } from "../../api/client";
import { explain, explainReason, Refusal } from "../../api/refusal";
import { cardName } from "../../board/cards/cards";
import { toast } from "../../ui/notices.svelte";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import RefusedFile from "./RefusedFile.svelte";
import { openStudy } from "./study.svelte";

/** The host's limit. A larger file is refused here, and none of it is sent. */
const LARGEST = 1_000_000;

/** A download of all a player's data is often that large, and its first bytes say what it is. */
async function refuseLarge(file: File): Promise<Refusal> {
  if ((await file.slice(0, 100).text()).includes('"corazones-data"')) {
    return new Refusal(422, "save_is_download");
  }
  return new Refusal(413, "save_too_large", { limit: LARGEST });
}

function explainFile(error: unknown): string {
  if (error instanceof DOMException) return t("import-refused.unreadable");
  if (!(error instanceof Refusal)) return explain(error);
  const details = { ...error.details };
  // A message can choose its words by "start_hand", but not by "start.hand".
  if (error.reason === "save_bad_field") details.field = String(details.field).replace(".", "_");
  // Other faults quote the file, but this sentence speaks of the card itself.
  if (details.problem === "left_out") details.card = cardName(String(details.card));
  const why = explainReason(error.reason, details);
  if (!details.meant) return why;
  return `${why} ${t("import-misspelt", { key: String(details.key), meant: String(details.meant) })}`;
}

/** Opens a save file as a study game, or says why not and leaves the table as it is. */
export async function importFile(file: File): Promise<void> {
  try {
    if (file.size > LARGEST) throw await refuseLarge(file);
    // Reading it first tells a folder, or a file that has gone, from a lost connection.
    const bytes = new Blob([await file.arrayBuffer()]);
    const { misspelt, ...state } = await (await send("POST", "/api/games/import", bytes)).json();
    openStudy(state, "imported");
    const [key, meant] = Object.entries<string>(misspelt ?? {})[0] ?? [];
    if (key && meant) toast(t("import-misspelt", { key, meant }));
  } catch (error) {
    void panels.show(RefusedFile, { name: file.name, why: explainFile(error) });
  }
}
