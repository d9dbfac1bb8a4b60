import Puzzle from "@lucide/svelte/icons/puzzle";
import type { Feature } from "../../game/features";

export default {
  panels: { puzzles: () => import("./PuzzleScreen.svelte") },
  menu: [{ label: "puzzles", icon: Puzzle, under: ["today"], order: 20, panel: "puzzles" }],
} satisfies Feature;
