import type { Feature } from "../shell/features";

export default {
  panels: { menu: () => import("../shell/Menu.svelte") },
} satisfies Feature;
