<script lang="ts">
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { countingAid } from "./countingAid.svelte";
  import CountTable from "./CountTable.svelte";

  $effect(() => {
    countingAid.beside = true;
    return () => (countingAid.beside = false);
  });
</script>

{#if settings.counting && countingAid.count && !table.stage.summary}
  <div>
    <h2>{t("count")}</h2>
    <CountTable count={countingAid.count} />
  </div>
{/if}

<style>
  div {
    font-size: max(12px, 0.9em);
  }
  h2 {
    margin-bottom: 0.4em;
    color: var(--gold);
    font-size: max(12px, 0.9em);
    font-weight: 900;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
