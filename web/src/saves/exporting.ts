import { send } from "../api/client";
import type { State } from "../api/types";
import { confirm } from "../controls/confirm";
import { toast } from "../shell/notices.svelte";
import { table } from "../table/table.svelte";
import { t } from "../words/words.svelte";
import { fileName } from "./fileName";

/** Long enough for a browser that first asks where to put the file. */
const LINK_LIFE = 60_000;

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
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = fileName(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
  toast(t("export-done", { file: link.download }));
  if (table.state?.id === game.id) await table.refresh();
}
