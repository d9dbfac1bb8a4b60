<!-- @component The player's lobbies, games, promised seats and tables that last. -->
<script lang="ts">
  import { games } from "../../api/games";
  import { showError, explain } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import { friendsIn } from "../../game/names";
  import { table } from "../../game/table";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import { tableTitle } from "./options";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  let rows = $state.raw<Awaited<ReturnType<typeof read>>>([]);
  let problem = $state("");

  const refresh = () =>
    read().then(
      (found) => (rows = found),
      (error) => (problem = explain(error)),
    );
  void refresh();

  async function read() {
    const listed = await tables.own();
    const waiting = [...listed.tables, ...listed.promised].map((own) => ({
      id: own.id,
      title: tableTitle(own),
      note: t(own.game ? "friends-late.short" : "friends.unstarted"),
      turn: false,
      open: () => lobby.open(own),
    }));
    const playing = listed.games.map((game) => {
      const turn = Boolean(game.shared?.waiting_for.includes(PLAYER));
      return {
        id: game.id,
        title: listed.lasting.find(({ id }) => id === game.id)?.title ?? friendsIn(game),
        note: turn ? t("friends-turn") : t("hand-number", { hand: game.hand_number }),
        turn,
        open: async () => table.open(await games.resume(game.id)),
      };
    });
    const seated = [...waiting, ...playing];
    const lasting = listed.lasting
      .filter(({ id }) => !seated.some((row) => row.id === id))
      .map((own) => ({
        id: own.id,
        title: tableTitle(own),
        note: own.present.length
          ? t("friends-join.there", { names: list(own.present) })
          : t("friends-lasting"),
        turn: false,
        open: async (): Promise<void> => {
          await panels.open("lasting", { id: own.id, toPlay: true });
          await refresh();
        },
      }));
    return [...seated, ...lasting];
  }
</script>

<Problem text={problem} />
{#if rows.length}
  <section>
    <h3>{t("friends.yours")}</h3>
    {#each rows as { id, title, note, turn, open } (id)}
      <button type="button" data-own-table={id} onclick={() => open().catch(showError)}>
        <b><bdi>{title}</bdi></b>
        <span class={turn ? "turn" : "soft"}>{note}</span>
      </button>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 12px;
    min-height: 48px;
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--raised);
    text-align: start;
  }
  b,
  span {
    overflow-wrap: anywhere;
  }
  .turn {
    color: var(--gold);
    font-weight: 800;
  }
</style>
