import CalendarDays from "@lucide/svelte/icons/calendar-days";
import GraduationCap from "@lucide/svelte/icons/graduation-cap";
import Lightbulb from "@lucide/svelte/icons/lightbulb";
import ShieldCheck from "@lucide/svelte/icons/shield-check";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { panels } from "../../ui/panels.svelte";
import { countingAid } from "./countingAid.svelte";
import { storeCommitment } from "./commitments";
import { hints } from "./hints.svelte";
import { followLink } from "./links";
import { allowMove, prepareWarning } from "./warning";

export default {
  panels: {
    review: () => import("./ReviewPanel.svelte"),
    options: () => import("./OptionsPanel.svelte"),
    counting: () => import("./CountPanel.svelte"),
    challenges: () => import("./ChallengesPanel.svelte"),
    share: () => import("./SharePanel.svelte"),
    fairPlay: () => import("./FairPlayPanel.svelte"),
  },
  menu: [
    {
      label: "review",
      icon: GraduationCap,
      order: 55,
      panel: "review",
      when: () => Boolean(table.state?.scores.length),
    },
    { label: "challenges", icon: CalendarDays, order: 56, panel: "challenges" },
    {
      label: "fair-play",
      icon: ShieldCheck,
      order: 57,
      panel: "fairPlay",
      when: () => table.state !== null,
    },
    {
      label: "hint",
      icon: Lightbulb,
      order: 80,
      run: () => hints.ask(),
      when: () => table.state?.standing === "ranked" && table.myTurn,
    },
  ],
  slots: {
    tools: () => import("./HintTool.svelte"),
    strip: () => import("./Strips.svelte"),
    side: () => import("./CountSide.svelte"),
    summary: () => import("./HandVerdict.svelte"),
    result: () => import("./GameVerdict.svelte"),
  },
  listen(event) {
    countingAid.follow(event);
    if (event.type === "open") storeCommitment(event.state);
    if (event.type === "turn") prepareWarning(event.state);
  },
  allow: allowMove,
  start: () => followLink((problem) => panels.open("challenges", { problem })),
} satisfies Feature;
