<!-- @component A table's seats in playing order. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { rivalAt, rivalName } from "../../game/naming";
  import { t } from "../../ui/words/words.svelte";
  import type { Table } from "./routes";

  interface Props {
    table: Table;
    /** What the host can do with a person's seat. */
    actions?: Snippet<[seat: number, name: string]>;
  }
  let { table, actions }: Props = $props();

  const names = $derived(table.seats.map(({ name }) => name));
  const people = $derived(names.map((name) => name !== null));

  function notes(seat: number, own: Table["seats"][number]): string {
    if (own.kind === "open") return t("friends-lobby.open-about");
    if (own.kind === "computer") return t(own.name ? "friends-table.left" : "friends-table.rival");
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

<ol aria-label={t("friends-lobby.seats")}>
  {#each table.seats as own, seat (seat)}
    {const rival = $derived(rivalAt(seat, people))}
    <li class={own.kind} data-table-seat={own.kind}>
      {#if own.kind === "open"}<i></i>{:else}<Portrait
          {seat}
          size={32}
          of={own.name ?? rival}
        />{/if}
      <span class="words">
        <b>
          <bdi>
            {own.name ?? (own.kind === "open" ? t("friends-lobby.open") : rivalName(rival, names))}
          </bdi>
        </b>
        <span class="soft">{notes(seat, own)}</span>
      </span>
      {#if actions && own.kind === "person" && table.you === table.host}
        <span class="actions">{@render actions(seat, own.name ?? "")}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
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
  .actions :global(button) {
    padding-inline: 0.625rem;
  }
</style>
