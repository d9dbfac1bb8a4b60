<!-- @component In the result, while the game exists only where a browser may clear it. -->
<script lang="ts">
  import type { Slots } from "../../game/features";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { atRisk, status } from "./status.svelte";

  let { game }: Slots["result"] = $props();
</script>

{#if atRisk() && status.unsent?.due.includes(game.id)}
  <div data-at-risk>
    <p class="soft">{t("offline-at-risk")}</p>
    <Button onclick={() => panels.open("offline")}>{t("offline-at-risk.more")}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    font-size: 0.9em;
    text-align: center;
  }
</style>
