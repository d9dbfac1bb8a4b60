import ClipboardList from "@lucide/svelte/icons/clipboard-list";
import Flag from "@lucide/svelte/icons/flag";
import Plus from "@lucide/svelte/icons/plus";
import Undo from "@lucide/svelte/icons/undo-2";
import type { Feature } from "../shell/features";
import Menu from "../shell/Menu.svelte";
import { complain } from "../shell/notices.svelte";
import LastTrickPanel from "./LastTrickPanel.svelte";
import { narrate } from "./narration";
import NewGamePanel from "./NewGamePanel.svelte";
import ScoresPanel from "./ScoresPanel.svelte";
import { table } from "./table.svelte";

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
    { label: "new-game", icon: Plus, order: 10, panel: "new-game" },
    {
      label: "score-sheet",
      icon: ClipboardList,
      order: 42,
      panel: "scores",
      when: () => table.state !== null,
    },
    {
      label: "undo",
      icon: Undo,
      order: 81,
      run: () => table.undo(),
      when: () => table.state?.standing === "ranked" && table.canUndo,
    },
    {
      label: "give-up",
      icon: Flag,
      order: 90,
      run: () => table.giveUp().catch(complain),
      when: () => table.state !== null && table.state.phase !== "over",
    },
  ],
  listen: narrate,
} satisfies Feature;
