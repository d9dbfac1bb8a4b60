<!-- @component In a lobby and in a result: the standings of a table that lasts, and the way to more. -->
<script lang="ts">
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { Lasting } from "./lasting.svelte";
  import Problem from "./Problem.svelte";
  import Standings from "./Standings.svelte";

  /** With `named`, the heading is the table's name, if it has one. */
  let { id, named = false }: { id: string; named?: boolean } = $props();

  const lasting = new Lasting(() => id);
</script>

{#if lasting.table}
  <section>
    <h3><bdi>{(named && lasting.table.title) || t("friends-standings")}</bdi></h3>
    <Standings lines={lasting.table.standings} />
    <Button data-action="lasting" onclick={() => panels.open("lasting", { id })}>
      {t("friends-lasting.more")}
    </Button>
  </section>
{:else if !lasting.gone}
  <Problem text={lasting.problem} />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  h3 {
    overflow-wrap: anywhere;
  }
</style>
