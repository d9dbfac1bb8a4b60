import { send } from "../../api/client";
import { explain, explainReason, Refusal } from "../../api/refusal";
import { panels } from "../../ui/panels.svelte";
import { t } from "../../ui/words/words.svelte";
import RefusedFile from "./RefusedFile.svelte";
import { openStudy } from "./study.svelte";

/** The host's limit. A larger file is refused here, before any of it is read or sent. */
const LARGEST = 1_000_000;

function explainFile(error: unknown): string {
  if (error instanceof DOMException) return t("import-refused.unreadable");
  if (!(error instanceof Refusal) || error.reason !== "save_bad_field") return explain(error);
  // A message can choose its words by "start_hand", but not by "start.hand".
  const field = String(error.details.field).replace(".", "_");
  return explainReason(error.reason, { ...error.details, field });
}

/** Opens a save file as a study game, or says why not and leaves the table as it is. */
export async function importFile(file: File): Promise<void> {
  try {
    if (file.size > LARGEST) throw new Refusal(413, "save_too_large", { limit: LARGEST });
    // Reading it first tells a folder, or a file that has gone, from a lost connection.
    const bytes = new Blob([await file.arrayBuffer()]);
    openStudy(await (await send("POST", "/api/games/import", bytes)).json(), "imported");
  } catch (error) {
    void panels.show(RefusedFile, { name: file.name, why: explainFile(error) });
  }
}
