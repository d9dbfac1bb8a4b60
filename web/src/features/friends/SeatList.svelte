<!-- @component A table's seats in playing order, and its options in a line. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Portrait from "../../board/parts/Portrait.svelte";
  import { rivalAt, rivalName } from "../../game/naming";
  import CardValues from "../../game/setup/CardValues.svelte";
  import { manyValues, rulesTitle, unusualRules } from "../../game/setup/ruleWords";
  import { t } from "../../ui/words/words.svelte";
  import type { Table } from "./routes";

  interface Props {
    table: Table;
    /** What the host can do with a person's seat. */
    actions: Snippet<[seat: number, name: string]>;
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

  const options = $derived([
    t("friends-lobby.target", { target: table.rules.target }),
    `${t("difficulty")}: ${t(`level-${table.level}`)}`,
    table.turn_seconds
      ? t("friends-clock.each", { seconds: table.turn_seconds })
      : t("friends-clock.none"),
    t(table.hints ? "friends-hints.on" : "friends-hints.off"),
  ]);
</script>

<div>
  <ol aria-label={t("friends-lobby.seats")}>
    {#each table.seats as own, seat (seat)}
      {const rival = $derived(rivalAt(seat, people))}
      <li class={own.kind} data-table-seat={own.kind}>
        {#if own.kind === "open"}<i></i>{:else}<Portrait
            {seat}
            size={36}
            of={own.name ?? rival}
          />{/if}
        <span class="words">
          <b>
            <bdi>
              {own.name ??
                (own.kind === "open" ? t("friends-lobby.open") : rivalName(rival, names))}
            </bdi>
          </b>
          <span class="soft">{notes(seat, own)}</span>
        </span>
        {#if own.kind === "person" && table.you === table.host}
          {@render actions(seat, own.name ?? "")}
        {/if}
      </li>
    {/each}
  </ol>
  <p class="soft" data-table-options>{options.join(" · ")}</p>
  <p class="soft" data-table-rules>
    <b><bdi>{rulesTitle(table.rules)}</bdi></b>
    {#each unusualRules(table.rules) as rule (rule)}{` · ${rule}`}{/each}
  </p>
  {#if manyValues(table.rules)}<CardValues rules={table.rules} />{/if}
</div>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin: 0 0 8px;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    min-height: 48px;
    padding: 2px 2px 2px 8px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .open {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  i {
    flex: none;
    width: 36px;
    height: 36px;
    border: 2px dashed rgb(255 255 255 / 0.35);
    border-radius: 50%;
  }
  p b {
    color: var(--gold);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    margin-left: 10px;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
