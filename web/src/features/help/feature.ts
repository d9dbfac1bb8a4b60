import CircleHelp from "@lucide/svelte/icons/circle-question-mark";
import type { Feature } from "../../game/features";
import { guide } from "./guide/guide.svelte";

export default {
  panels: { help: () => import("./HelpPanel.svelte") },
  menu: [{ label: "help", icon: CircleHelp, under: ["menu"], order: 41, panel: "help" }],
  slots: {
    strip: () => import("./guide/GuideStrip.svelte"),
    summary: () => import("./guide/RecapButton.svelte"),
  },
  allow: () => guide.asking ?? true,
} satisfies Feature;
