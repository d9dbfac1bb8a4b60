import Settings from "@lucide/svelte/icons/settings";
import type { Feature } from "../shell/features";

export default {
  panels: { settings: () => import("./panel/SettingsPanel.svelte") },
  menu: [{ label: "settings", icon: Settings, order: 40, panel: "settings" }],
} satisfies Feature;
