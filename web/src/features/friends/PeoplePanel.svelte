<!-- @component Who is at the game on the table. Its host can give a stand-in's seat again. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Invitation from "./Invitation.svelte";
  import { tables } from "./routes";
  import SeatList from "./SeatList.svelte";
  import { sharedGame } from "./sharedGame.svelte";
  import TableOptions from "./TableOptions.svelte";
  import TableSettings from "./TableSettings.svelte";

  const table = $derived(sharedGame.table);

  async function offer(seat: number, name: string) {
    const [title, text] = [t("friends-table.offer"), t("friends-table.offer-text", { name })];
    if (table && (await confirm({ title, text, action: title })))
      await tables.offer(table.id, seat);
  }
</script>

{#snippet actions(seat: number, name: string)}
  {const own = $derived(table?.seats[seat])}
  {#if table?.may.includes("offer") && own?.stand_in && !own.present && !own.offered}
    <Button
      aria-label="{t('friends-table.offer')}: {name}"
      data-action="offer"
      onclick={() => offer(seat, name).catch(showError)}
    >
      {t("friends-table.offer")}
    </Button>
  {/if}
{/snippet}

<Panel title={t("friends-table")}>
  {#if table}
    <SeatList {table} {actions} personal />
    <TableOptions {table} />
    <TableSettings {table} />
    {#if !table.closed}<Invitation {table} />{/if}
  {:else}
    <p class="soft">{t("loading")}</p>
  {/if}
</Panel>
