import { vi } from "vitest";
import { speak, type Language } from "../src/ui/words/words.svelte";

/** Loads a language's words, as the page does, with no page to tell. */
export async function speaking(language: Language): Promise<void> {
  vi.stubGlobal("document", { documentElement: {} });
  await speak(language);
}
