<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ScrollText from "@lucide/svelte/icons/scroll-text";
  import { answer, api } from "../../../api/client";
  import { showError } from "../../../api/refusal";
  import type { Schemas } from "../../../api/types";
  import { PLAYER } from "../../../board/model/seats";
  import { friendsIn } from "../../../game/names";
  import { STANDARD_RULES } from "../../../api/rules";
  import { houseName } from "../../../game/setup/ruleWords";
  import { lateMark } from "../../../game/standIns";
  import Button from "../../../ui/Button.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { calendarDay } from "../parts/days";
  import Empty from "../parts/Empty.svelte";
  import Place from "../parts/Place.svelte";
  import type { GameSummary } from "../parts/types";
  import HandAgainst from "./HandAgainst.svelte";

  let { firstPage }: { firstPage: Schemas["History"] } = $props();

  let listed = $derived(firstPage);

  async function showEarlier() {
    const { games, next } = listed;
    const page = await answer(api.GET("/api/history", { params: { query: { before: next } } }));
    // With the server away, the rest can be asked for again later.
    const rest = page.partial && !page.games.length ? next : page.next;
    if (listed.games === games) listed = { ...page, next: rest, games: [...games, ...page.games] };
  }

  function title(game: GameSummary): string {
    if (game.challenge) return t("challenge-kind", { kind: game.challenge.kind });
    return game.shared ? friendsIn(game) : t(`level-${game.level}`);
  }

  const uncounted = (game: GameSummary) => game.shared?.by_computer.includes(PLAYER);

  function details(game: GameSummary): string {
    const { target } = game.rules;
    const parts = [
      calendarDay(game.played),
      t(game.challenge ? `level-${game.level}` : `standing-${game.standing}`),
      !game.challenge && target !== STANDARD_RULES.target && t("records-target", { target }),
      houseName(game.rules),
      game.helped && t("history.helped"),
      game.given_up && t("history.given_up"),
      lateMark(game, PLAYER),
      uncounted(game) && !game.given_up && t("friends-uncounted.short"),
    ];
    return parts.filter(Boolean).join(" · ");
  }
</script>

{#if listed.partial}<p class="soft" data-partial>{t("offline-partial")}</p>{/if}
{#if listed.games.length}
  <ul>
    {#each listed.games as game (game.id)}
      <li>
        <button
          type="button"
          data-past-game={game.id}
          onclick={() => panels.open("pastGame", game)}
        >
          {#if !game.challenge}
            <span class="unseen">{t("ranking-column.place")}</span>
            <Place place={game.given_up || uncounted(game) ? null : game.place} />
          {/if}
          <span class="words">
            <strong>{title(game)}</strong>
            <span class="soft">{details(game)}</span>
          </span>
          {#if game.challenge}
            <HandAgainst {game} />
          {:else}
            <strong>{t("records-points", { total: game.totals[PLAYER] ?? 0 })}</strong>
          {/if}
          <ChevronRight size={18} />
        </button>
      </li>
    {/each}
  </ul>
  {#if listed.next}
    <Button onclick={() => showEarlier().catch(showError)}>{t("history.earlier")}</Button>
  {/if}
{:else if !listed.partial}
  <Empty icon={ScrollText} text={t("history.empty")} />
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    padding: 8px 6px 8px 10px;
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.2;
    text-align: start;
  }
  button:hover {
    background: var(--line);
  }
  .words {
    display: grid;
    flex: 1;
  }
</style>
