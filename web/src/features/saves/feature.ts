import Save from "@lucide/svelte/icons/save";
import type { Feature } from "../../game/features";

export default {
  panels: { save: () => import("./SavesPanel.svelte") },
  menu: [{ label: "saves", icon: Save, under: ["menu"], order: 20, panel: "save" }],
  slots: {
    strip: () => import("./StudyStrip.svelte"),
    overlay: () => import("./DropZone.svelte"),
  },
} satisfies Feature;
