<!-- @component In the new-game dialog, for a player who has joined: whether the game will be ranked. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Slots } from "../../../game/features";
  import { isStandard } from "../../../settings/rules";
  import { tableOf } from "../../../settings/tables";
  import Button from "../../../ui/Button.svelte";
  import Switch from "../../../ui/Switch.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { readMe } from "../parts/profile.svelte";
  import type { Me } from "../parts/types";
  import { resumeRanked } from "./resuming";

  let { draft }: Slots["newGame"] = $props();

  let me = $state.raw<Me | null>(null);
  /** Until the host says, a player who was to get a ranked game is taken to have joined. */
  let presumed = $state(false);

  const joined = $derived(me ? me.nickname !== null : presumed);
  const rank = (ranked: boolean) => Object.assign(draft, { ranked });

  onMount(async () => {
    presumed = draft.ranked;
    me = await readMe().catch(() => null);
    if (me && (me.nickname === null || me.ranked_game)) rank(false);
  });
</script>

{#if joined}
  <div data-ranked-choice>
    {#if tableOf(draft.rules) !== "four"}
      <p class="soft">{t("ranked-choice.other-table")}</p>
    {:else if !isStandard(draft.rules)}
      <p class="soft">{t("ranked-choice.house-rules")}</p>
    {:else if me?.ranked_game}
      {const id = $derived(me.ranked_game)}
      <p class="soft">{t("ranked-choice.open")}</p>
      <Button data-action="resume-ranked" onclick={() => resumeRanked(id)}>
        {t("ranked-choice.resume")}
      </Button>
    {:else}
      <Switch
        label={t("ranked-choice")}
        hint={t(draft.ranked ? "ranked-choice.ranked" : "ranked-choice.casual")}
        bind:checked={() => draft.ranked, rank}
      />
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 8px;
    line-height: 1.15;
  }
  p {
    flex: 1;
  }
</style>
