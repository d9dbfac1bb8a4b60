import CalendarDays from "@lucide/svelte/icons/calendar-days";
import type { Feature } from "../../game/features";

export default {
  panels: { today: () => import("./TodayPanel.svelte") },
  menu: [{ label: "today", icon: CalendarDays, under: ["menu"], order: 12, panel: "today" }],
} satisfies Feature;
