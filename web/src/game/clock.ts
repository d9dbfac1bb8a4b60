import { settings } from "../settings/settings.svelte";
import { Clock } from "./controller/clock";

/** The page's clock, which follows the player's settings. */
export const clock = new Clock(settings);
