import { mount } from "svelte";
import { preloadCourts } from "./cards/preload";
import { chosenLanguage } from "./settings/appearance.svelte";
import App from "./shell/App.svelte";
import { features, type Feature } from "./shell/features";
import { complain } from "./shell/notices.svelte";
import { table } from "./table/table.svelte";
import { speak } from "./words/words.svelte";

const found = import.meta.glob<Feature>("./*/feature.ts", { import: "default", eager: true });
features.push(...Object.values(found));

/** One feature's failure is told to the player, and stops neither the others nor the game. */
async function runHooks(name: "prepare" | "start"): Promise<void> {
  for (const feature of features) {
    try {
      await feature[name]?.();
    } catch (error) {
      complain(error);
    }
  }
}

async function main(): Promise<void> {
  await speak(chosenLanguage());
  document.getElementById("splash")?.remove();
  mount(App, { target: document.body });
  await runHooks("prepare");
  await runHooks("start");
  addEventListener("hashchange", () => runHooks("start"));
  if (!table.state) await table.resume();
  preloadCourts();
}

const tooOld = document.getElementById("too-old")?.offsetHeight;
if (!tooOld) void main();
