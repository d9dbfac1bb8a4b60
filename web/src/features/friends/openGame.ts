import { games } from "../../api/games";
import { table } from "../../game/table";
import { tables, type Table } from "./routes";

/** Puts a table's game on the screen. Only a player's becomes the game last played. */
export async function openGame({ id, role }: Pick<Table, "id" | "role">): Promise<void> {
  const watched = role === "player" ? null : (await tables.live(id)).state;
  if (watched?.shared?.watching) return table.open(watched);
  const state = await games.resume(id);
  table.open(state, { deal: !state.version });
}
