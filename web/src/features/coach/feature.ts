import GraduationCap from "@lucide/svelte/icons/graduation-cap";
import Lightbulb from "@lucide/svelte/icons/lightbulb";
import Link from "@lucide/svelte/icons/link";
import ShieldCheck from "@lucide/svelte/icons/shield-check";
import Swords from "@lucide/svelte/icons/swords";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { panels } from "../../ui/panels.svelte";
import { beliefs, showHint } from "./beliefs.svelte";
import { countingAid } from "./countingAid.svelte";
import { storeCommitment } from "./commitments";
import { followLink } from "./links";
import { finishedHands } from "./routes";
import { allowMove, prepareWarning } from "./warning";

const hasFinishedHand = () => Boolean(table.state && finishedHands(table.state).length);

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
      label: "hint",
      icon: Lightbulb,
      under: ["scores"],
      order: 10,
      run: showHint,
      when: () => table.state?.standing === "ranked" && table.myTurn,
    },
    {
      label: "review.last",
      icon: GraduationCap,
      under: ["today", "scores"],
      order: 21,
      panel: "review",
      when: hasFinishedHand,
    },
    {
      label: "share",
      icon: Swords,
      under: ["today", "scores"],
      order: 30,
      panel: "share",
      props: () =>
        table.state ? { id: table.state.id, hand: finishedHands(table.state).at(-1) } : {},
      when: hasFinishedHand,
    },
    { label: "challenges", icon: Link, under: ["today"], order: 31, panel: "challenges" },
    {
      label: "fair-play",
      icon: ShieldCheck,
      under: ["help", "scores"],
      order: 40,
      panel: "fairPlay",
    },
  ],
  slots: {
    tools: () => import("./HintTool.svelte"),
    strip: () => import("./Strips.svelte"),
    side: () => import("./CountSide.svelte"),
    summary: () => import("./HandVerdict.svelte"),
    result: () => import("./GameVerdict.svelte"),
  },
  beliefs: () => beliefs.shown ?? [],
  listen(event) {
    countingAid.follow(event);
    if (event.type === "open") storeCommitment(event.state);
    if (event.type === "turn") prepareWarning(event.state);
  },
  allow: allowMove,
  start: () => followLink((problem) => panels.open("challenges", { problem })),
} satisfies Feature;
