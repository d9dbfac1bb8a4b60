<!-- @component At the foot of the result, for someone who watched: the next game, or the way out. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import type { Slots } from "../../game/features";
  import Button from "../../ui/Button.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import RematchNews from "./RematchNews.svelte";
  import { tables } from "./routes";
  import { sharedGame } from "./sharedGame.svelte";
  import { stopWatching } from "./watching";

  let { game }: Slots["rematch"] = $props();

  const own = $derived(sharedGame.table);
  const next = $derived(own?.next_table);
  /** A latecomer whose deal never came. */
  const hadSeat = $derived(own !== null && own.you !== null && !own.closed);

  const go = (request: typeof tables.follow) =>
    request(game.id)
      .then((table) => lobby.open(table))
      .catch(showError);
</script>

<RematchNews>
  {#if hadSeat}{t("friends-late.too-late")}{/if}
  {#if next}
    {t("friends-rematch.seated", { names: list(next.seated) })}
  {:else if own && !own.closed && !hadSeat && game.winners.length}
    {t("friends-watch.no-next")}
  {/if}
</RematchNews>
<div>
  <Button data-action="stop-watching" onclick={() => stopWatching(game.id).catch(showError)}>
    {t("friends-watch.stop")}
  </Button>
  {#if hadSeat && !next?.missed}
    <Button kind="primary" data-action="rematch" onclick={() => go(tables.rematch)}>
      {t("friends-rematch")}
    </Button>
  {:else if next}
    <Button kind="primary" data-action="follow" onclick={() => go(tables.follow)}>
      {t("friends-watch.follow")}
    </Button>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 8px;
  }
</style>
