import CalendarDays from "@lucide/svelte/icons/calendar-days";
import type { Feature } from "../../game/features";
import { table } from "../../game/table";
import { followLink } from "./link";

export default {
  panels: { today: () => import("./TodayPanel.svelte") },
  menu: [{ label: "today", icon: CalendarDays, under: ["menu"], order: 12, panel: "today" }],
  slots: { result: () => import("./AfterDaily.svelte") },
  drawn: () => table.state?.challenge?.kind === "daily",
  start: followLink,
} satisfies Feature;
