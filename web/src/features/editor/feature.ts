import MessageCircleQuestion from "@lucide/svelte/icons/message-circle-question-mark";
import type { Feature } from "../../game/features";

export default {
  panels: { editor: () => import("./EditorPanel.svelte") },
  menu: [{ label: "editor", icon: MessageCircleQuestion, order: 54, panel: "editor" }],
} satisfies Feature;
