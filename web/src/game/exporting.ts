import { send } from "../api/client";
import type { State } from "../api/types";
import { confirm } from "../ui/confirm";
import { fileName } from "../ui/fileName";
import { saveFile } from "../ui/files";
import { toast } from "../ui/notices.svelte";
import { t } from "../ui/words/words.svelte";
import { table } from "./table";

type Exported = Pick<State, "id" | "standing" | "helped"> & { over: boolean };

/** The file shows every hand, so it is help. Asks when that costs the game something. */
async function mayExport({ standing, helped, over }: Exported): Promise<boolean> {
  if (over || helped || standing === "study") return true;
  return confirm({
    title: t("export-help"),
    text: t(`export-help.${standing}`),
    action: t("export-help.action"),
  });
}

/** Downloads a game as it stands, in a file named after `name`. Throws a refusal. */
export async function exportGame(game: Exported, name: string): Promise<void> {
  if (!(await mayExport(game))) return;
  const file = await (await send("POST", `/api/games/${game.id}/export`)).blob();
  saveFile(file, fileName(name));
  toast(t("export-done", { file: fileName(name) }));
  if (table.state?.id === game.id) await table.refresh();
}
