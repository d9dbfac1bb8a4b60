<!-- @component The way in: a new table, a code, or one of the player's open tables. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Plus from "@lucide/svelte/icons/plus";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { games } from "../../api/games";
  import { showError, explain } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import { friendsIn } from "../../game/names";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import Problem from "./Problem.svelte";
  import { tables } from "./routes";

  async function read() {
    const listed = await tables.own();
    const waiting = listed.tables.map((own) => ({
      id: own.id,
      title: t("friends-lobby", { code: own.code }),
      note: t("friends.unstarted"),
      turn: false,
      open: () => lobby.open(own),
    }));
    const playing = listed.games.map((game) => {
      const turn = Boolean(game.shared?.waiting_for.includes(PLAYER));
      return {
        id: game.id,
        title: friendsIn(game),
        note: turn ? t("friends-turn") : t("hand-number", { hand: game.hand_number }),
        turn,
        open: async () => table.open(await games.resume(game.id)),
      };
    });
    return [...waiting, ...playing];
  }
</script>

<Panel title={t("friends")} size="small">
  <p>{t("friends.about")}</p>
  <Button
    kind="primary"
    large
    icon={Plus}
    data-action="new-table"
    onclick={() => panels.open("newTable")}
  >
    {t("friends.create")}
  </Button>
  <Button icon={KeyRound} data-action="enter-code" onclick={() => panels.open("join")}>
    {t("friends.enter")}
  </Button>
  <Button icon={Smartphone} data-action="phones" onclick={() => panels.open("phone")}>
    {t("phone")}
  </Button>
  {#await read() then rows}
    {#if rows.length}
      <section>
        <h3>{t("friends.yours")}</h3>
        {#each rows as { id, title, note, turn, open } (id)}
          <button type="button" data-own-table={id} onclick={() => open().catch(showError)}>
            <b>{title}</b>
            <span class={turn ? "turn" : "soft"}>{note}</span>
          </button>
        {/each}
      </section>
    {/if}
  {:catch error}
    <Problem text={explain(error)} />
  {/await}
</Panel>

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
  b {
    overflow-wrap: anywhere;
  }
  span {
    flex: none;
  }
  .turn {
    color: var(--gold);
    font-weight: 800;
  }
</style>
