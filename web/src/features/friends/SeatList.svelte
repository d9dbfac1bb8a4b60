<!-- @component A table's seats in playing order or, with partners, by side. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import type { Snippet } from "svelte";
  import { showError } from "../../api/refusal";
  import { avatarOf } from "../../board/model/avatars";
  import { sideOf } from "../../board/model/seats";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { rivalAt, rivalName } from "../../game/naming";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { tables, type Table } from "./routes";
  import { canPairWith, isOffered, personAt } from "./seating";

  interface Props {
    table: Table;
    /** What the host can do with a person's seat. */
    actions?: Snippet<[seat: number, name: string]>;
    /** Whether the player may move to a free seat, or choose a partner, from here. */
    choosing?: boolean;
    /** Whether the player may mute or avoid a person from here. */
    personal?: boolean;
  }
  let { table, actions, choosing = false, personal = false }: Props = $props();
  let list: HTMLElement;

  const names = $derived(table.seats.map(({ name }) => name));

  /** The latest table that there was, for a panel that stays open after this list has gone. */
  let latest: Table;
  $effect(() => void (latest = table));

  function sideWords(side: number[]): string {
    if (table.you === null) return side.includes(0) ? "one" : "theirs";
    return side.includes(table.you) ? "ours" : "theirs";
  }

  /** The pressed button goes once the player has moved, so the focus stays on the list. */
  function move(request: Promise<unknown>) {
    list.focus({ preventScroll: true });
    request.catch(showError);
  }

  function notes(seat: number, own: Table["seats"][number]): string {
    if (own.kept_for) return t("friends-lobby.kept");
    if (own.kind === "open") return t("friends-lobby.open-about");
    if (own.kind === "computer") {
      const now = t(own.name ? "friends-table.left" : "friends-table.rival");
      return own.latecomer
        ? `${now} · ${t("friends-late.seat", { name: own.latecomer.name })}`
        : now;
    }
    const parts = [
      seat === table.you && t("friends-lobby.you"),
      seat === table.host && t("friends-lobby.host"),
      !own.present && t("friends-tag.away"),
      own.stand_in && t("friends-table.stand_in"),
      own.offered && t("friends-table.offered"),
    ];
    return parts.filter(Boolean).join(" · ");
  }
</script>

{#snippet more(seat: number, name: string | null)}
  {#if personal && name && seat !== table.you}
    <Button
      icon={Ellipsis}
      aria-label={t("friends-table.person", { name })}
      data-action="person"
      onclick={() => panels.open("person", { table: () => latest, name })}
    />
  {/if}
{/snippet}

{#snippet row(own: Table["seats"][number], seat: number)}
  {const rival = $derived(rivalAt(seat))}
  {const offered = $derived(choosing && isOffered(table, seat))}
  {const person = $derived(personAt(own))}
  <li class={own.kind} data-table-seat={own.kind}>
    {#if own.kind === "open"}<i></i>{:else}<Portrait
        {seat}
        size={32}
        of={own.name ? avatarOf(own.name, own.face) : rival}
      />{/if}
    <span class="words">
      <b>
        <bdi>
          {own.name ??
            own.kept_for ??
            (own.kind === "open" ? t("friends-lobby.open") : rivalName(rival, names))}
        </bdi>
      </b>
      {#if !offered}<span class="soft">{notes(seat, own)}</span>{/if}
    </span>
    {#if offered}
      <span class="actions">
        <Button data-action="sit-here" onclick={() => move(tables.sit(table.id, seat))}>
          {t("friends-lobby.sit")}
        </Button>
      </span>
    {:else if actions && own.kind === "person"}
      <span class="actions">
        {@render actions(seat, own.name ?? "")}{@render more(seat, person)}
      </span>
    {:else if choosing && canPairWith(table, seat)}
      {const name = $derived(own.name ?? "")}
      <span class="actions">
        <Button
          aria-label={t("friends-lobby.pair", { name })}
          data-action="pair"
          onclick={() => move(tables.pair(table.id, name))}
        >
          {t("friends-lobby.pair-short")}
        </Button>
        {@render more(seat, person)}
      </span>
    {:else}
      <span class="actions">{@render more(seat, person)}</span>
    {/if}
  </li>
{/snippet}

<div class="seats" bind:this={list} tabindex="-1">
  {#if table.rules.partners}
    <!-- The sides keep their places, so that whoever changes sides is seen to move. -->
    {#each [0, 1] as first (first)}
      {const side = $derived(sideOf(table.rules, first))}
      {const pair = $derived(sideWords(side))}
      <div class="side" data-pair={pair === "theirs" ? pair : "ours"}>
        <b aria-hidden="true">{t(`friends-side.${pair}`)}</b>
        <ol aria-label={t(`friends-side.${pair}`)}>
          {#each table.seats as own, seat (seat)}
            {#if side.includes(seat)}{@render row(own, seat)}{/if}
          {/each}
        </ol>
      </div>
    {/each}
  {:else}
    <ol aria-label={t("friends-lobby.seats")}>
      {#each table.seats as own, seat (seat)}{@render row(own, seat)}{/each}
    </ol>
  {/if}
  {#if table.watchers}
    <p class="soft" data-watchers={table.watchers}>
      {t("friends-watchers", { count: table.watchers })}
    </p>
  {/if}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    outline: none;
  }
  .side {
    padding-left: 6px;
    border-left: 4px solid var(--pair);
  }
  .side > b {
    color: var(--pair);
    font-size: 0.875rem;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: 38px;
    padding: 1px 2px 1px 6px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .open {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  i {
    flex: none;
    width: 32px;
    height: 32px;
    border: 2px dashed rgb(255 255 255 / 0.35);
    border-radius: 50%;
  }
  .words {
    display: grid;
    flex: 1 1 5.5rem;
    min-width: 0;
    margin-left: 10px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    gap: 4px;
    margin-block: 2px;
    margin-left: auto;
  }
  .actions:empty {
    display: none;
  }
  .actions :global(button) {
    padding-inline: 0.625rem;
  }
</style>
