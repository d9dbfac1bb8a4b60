import Award from "@lucide/svelte/icons/award";
import ChartLine from "@lucide/svelte/icons/chart-line";
import KeyRound from "@lucide/svelte/icons/key-round";
import Trophy from "@lucide/svelte/icons/trophy";
import { showError } from "../../api/refusal";
import { isStaticSite } from "../../api/site";
import type { Feature } from "../../game/features";
import { toastAchievements } from "./achievements/toast";
import { followDeletion } from "./data/deletion";
import { followOwnerLink, followRecoveryLink } from "./data/links";

export default {
  order: -1,
  panels: {
    records: () => import("./records/RecordsPanel.svelte"),
    pastGame: () => import("./records/PastGamePanel.svelte"),
    achievements: () => import("./achievements/AchievementsPanel.svelte"),
    earned: () => import("./EarnedPanel.svelte"),
    ranking: () => import("./ranking/RankingPanel.svelte"),
    nickname: () => import("./ranking/NicknamePanel.svelte"),
    data: () => import("./data/DataPanel.svelte"),
    recoveryCode: () => import("./data/RecoveryCodePanel.svelte"),
    enterCode: () => import("./data/EnterCodePanel.svelte"),
  },
  menu: [
    { label: "records", icon: ChartLine, under: ["menu"], order: 30, panel: "records" },
    { label: "achievements", icon: Award, under: ["menu"], order: 31, panel: "achievements" },
    {
      label: "ranking",
      icon: Trophy,
      under: ["menu"],
      order: 32,
      panel: "ranking",
      when: () => !isStaticSite,
    },
    { label: "data", icon: KeyRound, under: ["settings"], order: 60, panel: "data" },
  ],
  slots: {
    summary: () => import("./AfterHand.svelte"),
    result: () => import("./AfterGame.svelte"),
    newGame: isStaticSite ? undefined : () => import("./ranking/RankedChoice.svelte"),
  },
  offer: async (game, event) => (await import("./offers")).offerAfter(game, event),
  listen: toastAchievements,
  prepare: async () => {
    await followDeletion().catch(showError);
    await followOwnerLink();
  },
  start: followRecoveryLink,
} satisfies Feature;
