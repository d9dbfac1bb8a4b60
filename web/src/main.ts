import { mount } from "svelte";
import { showError } from "./api/refusal";
import { preloadCourts } from "./board/cards/preload";
import { features, type Feature } from "./game/features";
import { table } from "./game/table";
import App from "./shell/App.svelte";
import { chosenLanguage } from "./shell/appearance.svelte";
import { panels } from "./ui/panels.svelte";
import { setLanguage } from "./ui/words/words.svelte";

const found = import.meta.glob<Feature>(["./features/*/feature.ts", "./shell/feature.ts"], {
  import: "default",
  eager: true,
});
features.push(...Object.values(found));
for (const feature of features) Object.assign(panels.named, feature.panels);

/** One feature's failure is told to the player, and stops neither the others nor the game. */
async function runHooks(name: "prepare" | "start"): Promise<void> {
  for (const feature of features) {
    try {
      await feature[name]?.();
    } catch (error) {
      showError(error);
    }
  }
}

async function main(): Promise<void> {
  await setLanguage(chosenLanguage());
  document.getElementById("splash")?.remove();
  mount(App, { target: document.body });
  await runHooks("prepare");
  await runHooks("start");
  addEventListener("hashchange", () => runHooks("start"));
  if (!table.state) await table.resume();
  preloadCourts();
}

/** The stylesheet hides the notice in a browser that is new enough. */
const tooOld = () => document.getElementById("too-old")?.offsetHeight;

if (!tooOld()) void main();
// WebKit can run this script before the stylesheet has arrived.
else addEventListener("load", () => tooOld() || main());
