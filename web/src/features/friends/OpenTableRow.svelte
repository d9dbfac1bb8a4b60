<!-- @component One listed table: who is there, how it plays, how far it has got, and the ways in. -->
<script lang="ts">
  import type { Schemas } from "../../api/types";
  import { avatarOf } from "../../board/model/avatars";
  import Portrait from "../../board/parts/Portrait.svelte";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import { targetAndOptions } from "./options";
  import TableRules from "./TableRules.svelte";

  interface Props {
    table: Schemas["OpenTable"];
    /** The player has to wait before they sit down with strangers. */
    waits: boolean;
    onwatch: () => void;
  }
  let { table, waits, onwatch }: Props = $props();
  const id = $props.id();

  const people = $derived(
    table.seats.flatMap(({ kind, name, face, latecomer }, seat) => {
      if (latecomer) return { seat, ...latecomer };
      return kind === "person" ? { seat, name: name ?? "", face } : [];
    }),
  );
  const progress = $derived(
    [
      table.hand_number ? t("hand-number", { hand: table.hand_number }) : t("friends.unstarted"),
      t("friends-open.free", { count: table.free }),
      table.watchers && t("friends-watchers", { count: table.watchers }),
    ]
      .filter(Boolean)
      .join(" · "),
  );
</script>

<li data-listed={table.id}>
  {#if table.title}<h3><bdi>{table.title}</bdi></h3>{/if}
  <div class="people">
    <span aria-hidden="true">
      {#each people as { seat, name, face } (seat)}
        <Portrait {seat} size={32} of={avatarOf(name, face)} />
      {/each}
    </span>
    <b {id}>{list(people.map(({ name }) => name))}</b>
  </div>
  <p>{progress}</p>
  <TableRules rules={table.rules} />
  <p class="soft">{targetAndOptions(table)}</p>
  <div class="actions">
    {#if table.watching && !table.yours}
      <Button aria-describedby={id} data-action="watch" onclick={onwatch}>
        {t("friends-watch")}
      </Button>
    {/if}
    {#if table.yours || (table.free && !waits)}
      <Button
        kind="primary"
        aria-describedby={id}
        data-action="take-seat"
        onclick={() => panels.open("join", { code: table.code })}
      >
        {t(table.yours ? "friends-elsewhere.back" : "friends-join.action")}
      </Button>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 10px;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .people {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    margin-bottom: 4px;
  }
  .people span {
    display: flex;
    gap: 2px;
  }
  b {
    flex: 1 1 8rem;
  }
  .actions {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
    margin-top: 6px;
  }
</style>
