<!-- @component Casual or ranked, in the new-game dialog. Ranked asks for a nickname if need be. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Slots } from "../../../game/features";
  import Choice from "../../../ui/Choice.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { readMe } from "../parts/profile.svelte";

  let { draft }: Slots["newGame"] = $props();

  const rank = (ranked: boolean) => Object.assign(draft, { ranked });
  const lacksNickname = async () => (await readMe().catch(() => null))?.nickname === null;

  onMount(async () => {
    if (draft.ranked && (await lacksNickname())) rank(false);
  });

  async function choose(ranked: boolean) {
    rank(ranked);
    if (!ranked || !(await lacksNickname()) || !draft.ranked) return;
    await panels.open("nickname");
    if (await lacksNickname()) rank(false);
  }
</script>

<Choice
  label={t("ranked-choice")}
  hint={t(draft.ranked ? "ranked-choice.ranked" : "ranked-choice.casual")}
  options={[
    { value: false, label: t("standing-casual") },
    { value: true, label: t("standing-ranked") },
  ]}
  bind:value={() => draft.ranked, choose}
/>
