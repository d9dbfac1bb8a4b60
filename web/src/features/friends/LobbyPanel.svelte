<!-- @component Before the game: the invitation, who has come, and the button that starts. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { showError } from "../../api/refusal";
  import { unusualRules } from "../../game/setup/ruleWords";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import Countdown from "./Countdown.svelte";
  import Invitation from "./Invitation.svelte";
  import { hostOf, lobby } from "./lobby.svelte";
  import { tableTitle } from "./options";
  import { tables } from "./routes";
  import SeatList from "./SeatList.svelte";
  import TableRules from "./TableRules.svelte";
  import TableStandings from "./TableStandings.svelte";

  const table = $derived(lobby.table);
  const id = $derived(table?.id ?? "");
  const watching = $derived(table?.role === "watcher");
  const starts = $derived(table?.may.includes("start"));
  const title = $derived(
    table?.quick ? t("friends-quick") : table ? tableTitle(table) : t("friends"),
  );

  onMount(() => {
    lobby.panelOpen = true;
    return () => (lobby.panelOpen = false);
  });
</script>

<Panel {title} size="wide">
  {#if table}
    <div data-lobby>
      {#if lobby.startsAt !== null}
        <Countdown at={lobby.startsAt} />
      {:else if !watching}
        <Invitation {table} />
      {/if}
      <div class="seats">
        <SeatList {table} choosing={table.rules.partners} />
        <Button data-action="arrange" onclick={() => panels.open("arrange")}>
          {t("friends-lobby.more")}
        </Button>
        {#if unusualRules(table.rules).length}<TableRules rules={table.rules} />{/if}
      </div>
      {#if table.lasting}<TableStandings {id} />{/if}
    </div>
  {:else}
    <p class="soft">{t("loading")}</p>
  {/if}
  {#snippet footer()}
    {#if table}
      {#if table.awaited.length}
        <p role="status" data-awaited>{t("friends-waiting", { names: list(table.awaited) })}</p>
      {:else if !starts && table.host !== null}
        <p role="status">{t("friends-lobby.waiting", { name: hostOf(table) })}</p>
      {/if}
      <Button data-action="leave" onclick={() => lobby.leave(id).catch(showError)}>
        {t(watching ? "friends-watch.stop" : "friends-leave")}
      </Button>
      {#if watching && table.free}
        <Button
          kind="primary"
          data-action="take-seat"
          onclick={() => panels.open("join", { code: table.code })}
        >
          {t("friends-join.action")}
        </Button>
      {:else if starts}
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
  [data-lobby] {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 256px), 1fr));
    gap: 12px 20px;
  }
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  [role="status"] {
    flex: 1 1 auto;
    align-self: center;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
