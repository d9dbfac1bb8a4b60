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
    grid-template-columns: 1fr fit-content(35%);
    align-items: center;
    gap: 8px;
    font-size: 0.875em;
    line-height: 1.2;
  }
  div > :global(button) {
    padding-inline: 10px;
  }
</style>
