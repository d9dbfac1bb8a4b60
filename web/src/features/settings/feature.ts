import Settings from "@lucide/svelte/icons/settings";
import type { Feature } from "../../game/features";

export default {
  order: -3,
  panels: { settings: () => import("./SettingsPanel.svelte") },
  menu: [{ label: "settings", icon: Settings, under: ["menu"], order: 40, panel: "settings" }],
  offer: async (game) => (await import("./quickOffer")).quickOffer(game),
} satisfies Feature;
