<!-- @component The tables that anyone may join or watch. It asks again for as long as it is in sight. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { explain, explainReason } from "../../api/refusal";
  import { withTimeout } from "../../api/retry";
  import type { Schemas } from "../../api/types";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { SeatForm } from "./form.svelte";
  import OpenTableRow from "./OpenTableRow.svelte";
  import { playNow } from "./playNow";
  import { poll } from "./poll";
  import Problem from "./Problem.svelte";
  import { avoided, tables } from "./routes";

  const form = new SeatForm();
  let listed = $state.raw<Schemas["OpenTables"]>();
  let avoids = $state(false);
  let problem = $state("");
  const minutes = $derived(Math.ceil((listed?.wait_seconds ?? 0) / 60));

  async function read() {
    try {
      [listed, problem] = [await withTimeout(tables.open()), ""];
    } catch (error) {
      problem = explain(error);
    }
  }

  onMount(() => {
    let wanted = true;
    void poll(read, () => wanted);
    avoided.list().then(
      ({ people }) => (avoids = people.length > 0),
      () => undefined,
    );
    return () => (wanted = false);
  });
</script>

{#snippet rows(some: Schemas["OpenTable"][])}
  <ul>
    {#each some as table (table.id)}
      <OpenTableRow
        {table}
        waits={minutes > 0}
        onwatch={() => form.go(() => tables.watch(table.code))}
      />
    {/each}
  </ul>
{/snippet}

<Panel title={t("friends-open")}>
  {#if minutes}<p role="status" data-wait><b>{explainReason("walked_out", { minutes })}</b></p>{/if}
  {#if listed?.tables.length}
    {@render rows(listed.tables)}
  {:else if listed}
    <p data-no-tables>{t("friends-open.none")} {minutes ? "" : t("friends-open.instead")}</p>
  {:else if !problem}
    <p class="soft">{t("loading")}</p>
  {/if}
  {#if listed?.full.length}
    <h3>{t("friends-open.full")}</h3>
    {@render rows(listed.full)}
  {/if}
  {#if avoids}
    <Button data-action="avoided" onclick={() => panels.open("avoided")}>
      {t("friends-avoid.list")}
    </Button>
  {/if}
  {#snippet footer()}
    <Problem text={form.problem || problem} />
    <Button
      disabled={minutes > 0}
      data-action="new-open-table"
      onclick={() => panels.open("newTable", { open: true })}
    >
      {t("friends-open.create")}
    </Button>
    <Button
      kind={listed?.tables.length ? "normal" : "primary"}
      disabled={minutes > 0}
      onclick={() => playNow(form)}
    >
      {t("friends-quick")}
    </Button>
  {/snippet}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
