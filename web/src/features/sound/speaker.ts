/** The page's one audio context. Whatever goes wrong with it, the game goes on in silence. */
import { settings } from "../../settings/settings.svelte";
import type { Sound } from "./sounds";

/** A sound that cannot start within this many milliseconds is dropped, never saved for later. */
const LATE = 250;
/** Seconds. A sound scheduled for this very instant would lose its first samples. */
const HEAD_START = 0.01;

let context: AudioContext | undefined;

/** Browsers let audio start only during a gesture, and may stop it at any time. */
export function resumeAudio(): void {
  if (!settings.sound) return;
  try {
    if (!context || context.state === "closed") context = new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  } catch {
    context = undefined;
  }
}

async function sound(context: AudioContext, make: Sound, delay: number): Promise<void> {
  const asked = performance.now();
  if (context.state !== "running") await context.resume();
  if (performance.now() - asked > LATE) return;
  // Loudness as the ear hears it follows the square of the slider better than the slider.
  const out = new GainNode(context, { gain: settings.volume ** 2 });
  out.connect(context.destination);
  make(out, context.currentTime + HEAD_START + delay / 1000);
}

/** Plays a sound after `delay` milliseconds, if anyone is there to hear it. */
export function play(make: Sound, delay = 0): void {
  if (!context || !settings.sound || !settings.volume || document.hidden) return;
  sound(context, make, delay).catch(() => undefined);
}
