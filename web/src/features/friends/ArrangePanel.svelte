<!-- @component One tap into a lobby: how its table plays, and the host's moving and removing. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import { tables } from "./routes";
  import { nextSeat } from "./seating";
  import SeatList from "./SeatList.svelte";
  import TableOptions from "./TableOptions.svelte";
  import TableSettings from "./TableSettings.svelte";

  const table = $derived(lobby.table);
  const id = $derived(table?.id ?? "");

  async function remove(name: string) {
    const [title, text] = [t("friends-lobby.remove", { name }), t("friends-lobby.remove-text")];
    if (!(await confirm({ title, text, action: title, danger: true }))) return;
    // Seats may have changed hands while the question was open.
    const seat = table?.seats.findIndex((own) => own.name === name) ?? -1;
    if (seat >= 0) await tables.remove(id, seat);
  }
</script>

{#snippet actions(seat: number, name: string)}
  {#if seat !== table?.you}
    <Button
      aria-label={t("friends-lobby.remove", { name })}
      data-action="remove"
      onclick={() => remove(name).catch(showError)}
    >
      {t("friends-lobby.remove-short")}
    </Button>
  {/if}
  <Button
    aria-label={t(table?.rules.partners ? "friends-lobby.move-side" : "friends-lobby.move", {
      name,
    })}
    data-action="move"
    onclick={() => table && tables.swap(id, seat, nextSeat(table, seat)).catch(showError)}
  >
    {t("friends-lobby.move-short")}
  </Button>
{/snippet}

<Panel title={t("friends-lobby.more")}>
  {#if table}
    <SeatList
      {table}
      actions={table.may.includes("arrange") ? actions : undefined}
      choosing
      personal
    />
    <TableOptions {table} />
    <TableSettings {table} />
  {/if}
</Panel>
