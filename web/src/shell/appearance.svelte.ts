import { clock } from "../game/clock";
import { settings } from "../settings/settings.svelte";
import { browserLanguage, setLanguage } from "../ui/words/words.svelte";

export const chosenLanguage = () =>
  settings.language === "auto" ? browserLanguage() : settings.language;

/** Keeps the document in step with the settings that style sheets read. */
export function applyAppearance(): void {
  const root = document.documentElement;
  $effect(() => {
    const { felt, back, deck, textSize } = settings;
    Object.assign(root.dataset, { felt, back, deck, textSize });
    root.dataset.motion = clock.moving ? "on" : "off";
    const colour = getComputedStyle(root).getPropertyValue("--felt");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });
  // With no network the other language cannot be fetched, and the page stays in this one.
  $effect(() => void setLanguage(chosenLanguage()).catch(() => undefined));
}
