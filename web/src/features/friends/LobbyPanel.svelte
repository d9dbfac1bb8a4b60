<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import UserX from "@lucide/svelte/icons/user-x";
  import { onMount } from "svelte";
  import { showError } from "../../api/refusal";
  import { SEATS } from "../../board/model/seats";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import Invitation from "./Invitation.svelte";
  import { hostOf, lobby } from "./lobby.svelte";
  import { tables } from "./routes";
  import SeatList from "./SeatList.svelte";

  const table = $derived(lobby.table);
  const id = $derived(table?.id ?? "");

  onMount(() => {
    lobby.panelOpen = true;
    return () => (lobby.panelOpen = false);
  });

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
      kind="quiet"
      icon={UserX}
      aria-label={t("friends-lobby.remove", { name })}
      data-action="remove"
      onclick={() => remove(name).catch(showError)}
    />
  {/if}
  <Button
    kind="quiet"
    icon={ArrowDown}
    aria-label={t("friends-lobby.move", { name })}
    data-action="move"
    onclick={() => tables.swap(id, seat, (seat + 1) % SEATS.length).catch(showError)}
  />
{/snippet}

<Panel title={table ? t("friends-lobby", { code: table.code }) : t("friends")} size="wide">
  {#if table}
    <div data-lobby>
      <SeatList {table} {actions} />
      <Invitation {table} />
    </div>
  {:else}
    <p class="soft">{t("loading")}</p>
  {/if}
  {#snippet footer()}
    {#if table}
      {#if table.awaited.length}
        <p role="status" data-awaited>{t("friends-waiting", { names: list(table.awaited) })}</p>
      {:else if table.you !== table.host}
        <p role="status">{t("friends-lobby.waiting", { name: hostOf(table) })}</p>
      {/if}
      <Button data-action="leave" onclick={() => lobby.leave(id).catch(showError)}>
        {t("friends-leave")}
      </Button>
      {#if table.you === table.host}
        <Button
          kind="primary"
          data-action="start"
          onclick={() => tables.start(id).catch(showError)}
        >
          {t(table.awaited.length ? "friends-lobby.start-without" : "friends-lobby.start")}
        </Button>
      {/if}
    {/if}
  {/snippet}
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: 12px 20px;
  }
  [role="status"] {
    flex: 1 1 auto;
    align-self: center;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
