import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

/** The layers' rules that a file at `path` would break. */
async function broken(path: string, code: string): Promise<string[]> {
  const text = path.endsWith(".svelte") ? `<script lang="ts">${code}</script>` : code;
  const [result] = await eslint.lintText(text, { filePath: `src/${path}` });
  const rules = result?.messages.map(({ ruleId, message }) => ruleId ?? message) ?? [];
  return rules.filter((rule) => !rule.includes("no-unused-vars"));
}

test.each([
  ["ui/new.ts", "../api/client"],
  ["ui/words/new.ts", "../panels.svelte"],
  ["board/parts/New.svelte", "../../game/table"],
  ["board/parts/New.svelte", "../../settings/settings.svelte"],
  ["board/parts/New.svelte", "../../ui/panels.svelte"],
  ["board/new.ts", "../api/client"],
  ["board/model/new.ts", "../parts/Seat.svelte"],
  ["game/new.ts", "./screen/focus"],
  ["game/new.ts", "../features/coach"],
  ["features/help/new.ts", "../coach/feature"],
  ["features/progress/parts/new.ts", "../ranking/lists"],
  ["features/offline/new.ts", "../progress/ranking/lists"],
  ["features/sound/new.ts", "../coach"],
  ["features/sound/new.ts", "../../shell/App.svelte"],
])("%s may not import %s", async (path, target) => {
  for (const code of [
    `import "${target}";`,
    `import type { A } from "${target}";`,
    `void import("${target}");`,
  ])
    expect(await broken(path, code)).toEqual(["boundaries/dependencies"]);
});

test.each([
  ["api/new.ts", "../ui/storage"],
  ["board/parts/New.svelte", "../../api/types"],
  ["game/screen/new.ts", "../table"],
  ["features/help/new.ts", "../coach"],
])("%s may import %s", async (path, target) => {
  expect(await broken(path, `import "${target}";`)).toEqual([]);
});

test.each(["extras/new.ts", "features/extras/new.ts"])("%s must be given a layer", async (path) => {
  expect(await broken(path, "export {};")).toEqual(["boundaries/no-unknown-files"]);
});
