<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { answer, api } from "../../../api/client";
  import type { Level } from "../../../api/types";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import Tabs from "../../../ui/Tabs.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Empty from "../parts/Empty.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import { readMe } from "../parts/profile.svelte";
  import type { Board, Me, Ranking } from "../parts/types";
  import BoardRows from "./BoardRows.svelte";
  import { lists, ownEntry } from "./lists";

  const BOARDS: Board[] = ["rating", "wins", "hands", "best_game"];

  let board = $state<Board>("rating");
  let level = $state<Level | "all">("all");

  const tabs = $derived(BOARDS.map((value) => ({ value, label: t(`ranking-board.${value}`) })));

  function load() {
    const query = { board, level: level === "all" ? undefined : level };
    return Promise.all([answer(api.GET("/api/ranking", { params: { query } })), readMe()]);
  }

  function standing(ranking: Ranking, me: Me): string {
    const own = ownEntry(ranking);
    if (!own) return t(me.hidden ? "ranking-own.hidden" : "ranking-own.absent");
    const { ranked_games: games, provisional_games: needed } = ranking;
    const words = own.provisional ? "ranking-own.provisional" : "ranking-own";
    return t(words, { place: own.place, games, needed });
  }
</script>

<Panel title={t("ranking.title")} tall>
  <Tabs label={t("ranking-board")} {tabs} bind:value={board}>
    {#if board !== "rating"}<LevelFilter bind:value={level} />{/if}
    <Fetched {load}>
      {#snippet children([ranking, me])}
        {#if me.nickname}
          {const current = $derived(me.nickname)}
          <div class="own">
            <p>
              <strong><bdi>{current}</bdi></strong>
              <span class="soft">{standing(ranking, me)}</span>
            </p>
            <Button
              icon={Pencil}
              aria-label={t("nickname-change")}
              onclick={() => panels.open("nickname", { current })}
            />
          </div>
        {:else}
          <div class="own">
            <p>{t("ranking-invitation")}</p>
            <Button kind="primary" onclick={() => panels.open("nickname")}>
              {t("offer-nickname.action")}
            </Button>
          </div>
        {/if}
        {#if !ranking.entries.length}<Empty icon={Trophy} text={t("ranking-empty")} />{/if}
        {#each lists(ranking) as list (list.provisional)}<BoardRows
            board={ranking.board}
            {list}
          />{/each}
        <p class="soft">
          {t(`ranking-about.${ranking.board}`, { needed: ranking.provisional_games })}
        </p>
      {/snippet}
    </Fetched>
    <p class="soft">{t("ranking-scope")}</p>
  </Tabs>
</Panel>

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .own p {
    display: grid;
    flex: 1 1 10rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  strong {
    font-size: 1.125rem;
    font-weight: 900;
  }
</style>
