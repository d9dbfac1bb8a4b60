import { expect, test } from "vitest";
import { importFile } from "../../src/features/saves/importing";
import { table } from "../../src/game/table";
import { panels } from "../../src/ui/panels.svelte";
import { setLanguage } from "../../src/ui/words/words.svelte";
import { openPosition, player } from "../support/page";
import { hostFile } from "../support/player";

const REFUSED: Record<"base64" | "en" | "es", string>[] = JSON.parse(hostFile("refused-files"));

async function everything() {
  const lists = (["/api/games", "/api/records", "/api/saves"] as const).map(
    async (path) => (await player.api.GET(path)).data,
  );
  return [table.state, ...(await Promise.all(lists))];
}

test.each(["en", "es"] as const)(
  "a bad file is explained in %s, and changes nothing",
  async (language) => {
    await setLanguage(language);
    await openPosition("passing");
    const before = await everything();
    expect(REFUSED.length).toBeGreaterThan(30);
    for (const file of REFUSED) {
      await importFile(new File([Buffer.from(file.base64, "base64")], "mine.json"));
      const why = expect.stringContaining(file[language]);
      expect(panels.stack.map(({ props }) => props)).toEqual([{ name: "mine.json", why }]);
      panels.close();
    }
    expect(await everything()).toEqual(before);
  },
);
