import Flag from "@lucide/svelte/icons/flag";
import Plus from "@lucide/svelte/icons/plus";
import Undo from "@lucide/svelte/icons/undo-2";
import { showError } from "../api/refusal";
import type { Feature } from "../game/features";
import ScoresPanel from "../game/scores/ScoresPanel.svelte";
import LastTrickPanel from "../game/screen/LastTrickPanel.svelte";
import { narrate } from "../game/screen/narration";
import NewGamePanel from "../game/setup/NewGamePanel.svelte";
import { table } from "../game/table";
import { isWatching } from "../game/watching";
import Menu from "./Menu.svelte";

/** These come with the page, so that they open even when the connection is lost. */
const loaded =
  <C>(component: C) =>
  async () => ({ default: component });

export default {
  panels: {
    menu: loaded(Menu),
    "new-game": loaded(NewGamePanel),
    scores: loaded(ScoresPanel),
    "last-trick": loaded(LastTrickPanel),
  },
  menu: [
    { label: "new-game", icon: Plus, under: ["menu"], order: 10, panel: "new-game" },
    {
      label: "undo",
      icon: Undo,
      under: ["scores"],
      order: 11,
      run: () => table.undo(),
      when: () => table.state?.standing === "ranked" && table.canUndo,
    },
    {
      label: "give-up",
      icon: Flag,
      under: ["scores", "save"],
      order: 90,
      run: () => table.giveUp().catch(showError),
      when: () => table.state !== null && table.state.phase !== "over" && !isWatching(table.state),
    },
  ],
  listen: narrate,
} satisfies Feature;
