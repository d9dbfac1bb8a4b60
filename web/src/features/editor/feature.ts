import MessageCircleQuestion from "@lucide/svelte/icons/message-circle-question-mark";
import type { Feature } from "../../game/features";

export default {
  panels: { editor: () => import("./EditorPanel.svelte") },
  menu: [
    { label: "editor", icon: MessageCircleQuestion, under: ["today"], order: 22, panel: "editor" },
  ],
} satisfies Feature;
