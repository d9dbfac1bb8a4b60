<script lang="ts">
  import ArrowDown from "@lucide/svelte/icons/arrow-down";
  import UserX from "@lucide/svelte/icons/user-x";
  import { complain } from "../../api/refusal";
  import { SEATS } from "../../board/model/seats";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Invitation from "./Invitation.svelte";
  import { lobby } from "./lobby.svelte";
  import { tables } from "./routes";
  import SeatList from "./SeatList.svelte";

  const table = $derived(lobby.table);
  const id = $derived(table?.id ?? "");
</script>

{#snippet actions(seat: number, name: string)}
  {#if seat !== table?.you}
    <Button
      kind="quiet"
      icon={UserX}
      aria-label={t("friends-lobby.remove", { name })}
      data-action="remove"
      onclick={() => tables.remove(id, seat).catch(complain)}
    />
  {/if}
  <Button
    kind="quiet"
    icon={ArrowDown}
    aria-label={t("friends-lobby.move", { name })}
    data-action="move"
    onclick={() => tables.swap(id, seat, (seat + 1) % SEATS.length).catch(complain)}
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
      {#if table.you !== table.host}
        <p role="status">
          {t("friends-lobby.waiting", { name: table.seats[table.host]?.name ?? "" })}
        </p>
      {/if}
      <Button data-action="leave" onclick={() => lobby.leave(id).catch(complain)}>
        {t("friends-leave")}
      </Button>
      {#if table.you === table.host}
        <Button kind="primary" data-action="start" onclick={() => tables.start(id).catch(complain)}>
          {t("friends-lobby.start")}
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
