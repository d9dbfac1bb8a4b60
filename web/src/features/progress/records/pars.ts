/** The chart of par. Each missing par is worked out by the host that holds its game. */
import { answer, api } from "../../../api/client";
import type { Level, Schemas } from "../../../api/types";
import type { TableName } from "../../../settings/tables";

type Pars = Schemas["Pars"];

/** The chart is read again after this many new pars. */
const BATCH = 12;

/** Shows the chart as it fills in. If a request fails, the chart stays as it is. */
export async function followPars(
  level: Level | "all",
  signal: AbortSignal,
  show: (pars: Pars) => void,
  table: TableName = "four",
): Promise<void> {
  const query = { new: 0, table, ...(level === "all" ? {} : { level }) };
  // A par can stay missing, if one host lists the game and the other was asked.
  const asked = new Set<string>();
  let pars: Pars | undefined;
  try {
    for (;;) {
      pars = await answer(api.GET("/api/pars", { params: { query } }));
      const due = pars.missing_hands.filter((hand) => !asked.has(JSON.stringify(hand)));
      signal.throwIfAborted();
      show({ ...pars, missing: due.length });
      if (!due.length) return;
      for (const hand of due.slice(0, BATCH)) {
        asked.add(JSON.stringify(hand));
        const path = { id: hand.id, n: hand.hand_number };
        await api.GET("/api/games/{id}/hands/{n}/par", { params: { path } });
        signal.throwIfAborted();
      }
    }
  } catch {
    if (pars && !signal.aborted) show({ ...pars, missing: 0 });
  }
}
