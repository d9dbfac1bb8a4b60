<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";
  import { answer, api } from "../../../api/client";
  import type { Level } from "../../../api/types";
  import Panel from "../../../ui/Panel.svelte";
  import Tabs from "../../../ui/Tabs.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Empty from "../parts/Empty.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import Disclosure from "../../../ui/Disclosure.svelte";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import { readMe } from "../parts/profile.svelte";
  import type { Board } from "../parts/types";
  import BoardRows from "./BoardRows.svelte";
  import { lists } from "./lists";
  import OwnStanding from "./OwnStanding.svelte";

  const BOARDS: Board[] = ["rating", "wins", "hands", "best_game"];

  let board = $state<Board>("rating");
  let level = $state<Level | "all">("all");

  const tabs = $derived(BOARDS.map((value) => ({ value, label: t(`ranking-board.${value}`) })));

  function load() {
    const query = { board, level: level === "all" ? undefined : level };
    return Promise.all([answer(api.GET("/api/ranking", { params: { query } })), readMe()]);
  }
</script>

<Panel title={t("ranking.title")} tall>
  <Tabs label={t("ranking-board")} {tabs} bind:value={board}>
    {#if board !== "rating"}<LevelFilter bind:value={level} />{/if}
    <Fetched {load}>
      {#snippet children([ranking, me])}
        <OwnStanding {ranking} {me} />
        {#if !ranking.entries.length}<Empty icon={Trophy} text={t("ranking-empty")} />{/if}
        {#each lists(ranking) as list (list.provisional)}<BoardRows
            board={ranking.board}
            {list}
          />{/each}
        <Disclosure label={t("progress-how")}>
          <p>{t(`ranking-about.${ranking.board}`, { needed: ranking.provisional_games })}</p>
          <p>{t("ranking-scope")}</p>
        </Disclosure>
      {/snippet}
    </Fetched>
  </Tabs>
</Panel>
