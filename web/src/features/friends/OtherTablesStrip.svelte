<!-- @component Above the table: news of another table of the player's, and the way to it. -->
<script lang="ts">
  import { games } from "../../api/games";
  import { showError } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import { PLAYER } from "../../board/model/seats";
  import { company } from "../../game/naming";
  import { stillThere } from "../../game/standIns";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { POLL_INTERVAL, otherTables } from "./otherTables.svelte";
  import { lobby } from "./lobby.svelte";
  import { tables } from "./routes";

  const { open, promised, missed, givenAway } = $derived(otherTables);
  const changing = $derived(Boolean(open || promised || givenAway?.open));

  $effect(() => {
    if (!changing) return;
    const asking = setInterval(() => document.hidden || otherTables.refresh(), POLL_INTERVAL);
    return () => clearInterval(asking);
  });

  function news({ shared }: Schemas["GameSummary"]): string {
    if (shared?.stand_ins.includes(PLAYER)) return "stand_in";
    return shared?.waiting_for.includes(PLAYER) ? "turn" : "open";
  }

  const goBack = (id: string) => games.resume(id).then((game) => table.open(game), showError);

  const reclaim = ({ code, name }: Schemas["GivenAway"]) =>
    tables
      .join(code, { name, face: null })
      .then((own) => lobby.open(own))
      .then(() => toast(t("friends-given-away.back")))
      .catch(showError);

  function see(game: Schemas["GameSummary"]) {
    void panels.open("pastGame", game);
    otherTables.dismissMissed(game.id);
  }
</script>

{#if givenAway}
  <Strip role="status" data-given-away ondismiss={() => otherTables.dismissGivenAway()}>
    {t(givenAway.open ? "friends-given-away" : "friends-given-away.ended")}
    {#snippet actions()}
      {#if givenAway.open}
        <Button kind="primary" data-action="reclaim" onclick={() => reclaim(givenAway)}>
          {t("friends-given-away.reclaim")}
        </Button>
      {/if}
    {/snippet}
  </Strip>
{:else if lobby.table}
  <Strip data-own-lobby>
    {const { code, role } = $derived(lobby.table)}
    {t(role === "watcher" ? "friends-watch.strip" : "friends-lobby.strip", { code })}
    {#snippet actions()}
      <Button data-action="lobby" onclick={() => panels.open("lobby")}>
        {t("friends-lobby.show")}
      </Button>
    {/snippet}
  </Strip>
{:else if open}
  <Strip data-open-table ondismiss={() => otherTables.dismissOpen(open.id)}>
    {t(`friends-elsewhere.${news(open)}`, { names: company(open, stillThere(open)) })}
    {#snippet actions()}
      <Button kind="primary" data-action="back-to-table" onclick={() => goBack(open.id)}>
        {t("friends-elsewhere.back")}
      </Button>
    {/snippet}
  </Strip>
{:else if promised}
  <Strip data-promised>
    {t("friends-late.strip", { code: promised.code })}
    {#snippet actions()}
      <Button data-action="back-to-table" onclick={() => lobby.open(promised).catch(showError)}>
        {t("friends-lobby.show")}
      </Button>
    {/snippet}
  </Strip>
{:else if missed}
  <Strip role="status" data-missed ondismiss={() => otherTables.dismissMissed(missed.id)}>
    {t(missed.shared?.by_computer.includes(PLAYER) ? "friends-missed.uncounted" : "friends-missed")}
    {#snippet actions()}
      <Button data-action="see-missed" onclick={() => see(missed)}>
        {t("friends-lobby.show")}
      </Button>
    {/snippet}
  </Strip>
{/if}
