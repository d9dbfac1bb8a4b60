<!-- @component Over a game against masters that no host can play on, with a way to another game. -->
<script lang="ts">
  import { thisDevice } from "../../api/device.svelte";
  import { isStaticSite } from "../../api/site";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";

  const game = $derived(table.state);
</script>

{#if isStaticSite && thisDevice.lacksMaster && game?.level === "master" && game.phase !== "over"}
  <Strip data-waits-for-master>
    {t("offline-no-master.waits")}
    {#snippet actions()}
      <Button kind="primary" onclick={() => panels.open("new-game")}>{t("new-game")}</Button>
    {/snippet}
  </Strip>
{/if}
