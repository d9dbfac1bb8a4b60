<!-- @component At the foot of a shared game's result: the phrases, and the rematch. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import { showError } from "../../api/refusal";
  import { PLAYER } from "../../board/model/seats";
  import type { Slots } from "../../game/features";
  import Button from "../../ui/Button.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import { list, t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import RematchNews from "./RematchNews.svelte";
  import { tables } from "./routes";
  import { sharedGame } from "./sharedGame.svelte";

  let { game }: Slots["rematch"] = $props();
  const next = $derived(sharedGame.table?.next_table);
  const own = $derived(game.shared?.names[PLAYER]);
  /** There is no rematch to go to, so the button makes a new table. */
  const afresh = $derived(next?.missed || sharedGame.table?.closed);
  const others = $derived(next?.awaited.filter((name) => name !== own) ?? []);
  let asking = false;

  async function rematch() {
    if (afresh) return panels.open("newTable");
    if (asking) return;
    asking = true;
    await tables
      .rematch(game.id)
      .then((own) => lobby.open(own))
      .catch(showError);
    asking = false;
  }

  /** The second half of a double tap on the summary's button lands here, and is not meant. */
  const onclick = (event: MouseEvent) => event.detail < 2 && rematch();
  $effect(() => shortcut("n", rematch));
</script>

{#if sharedGame.table?.closed}
  <RematchNews>{t("friends-lasting.closed")}</RematchNews>
{:else if next?.missed}
  <RematchNews>{t("friends-rematch.missed")}</RematchNews>
{:else if next}
  <RematchNews>
    {t("friends-rematch.seated", { names: list(next.seated) })}
    {#if others.length < next.awaited.length}{t("friends-next-turn.awaited")}{/if}
    {#if others.length}{t("friends-rematch.awaited", { names: list(others) })}{/if}
  </RematchNews>
{/if}
<div>
  <Button
    icon={MessageCircle}
    aria-label={t("friends-phrases")}
    data-action="phrases"
    onclick={() => panels.open("phrases")}
  />
  <Button kind="primary" large data-action="rematch" data-autofocus aria-keyshortcuts="n" {onclick}>
    {t(afresh ? "friends.create" : next ? "friends-rematch.join" : "friends-rematch")}
  </Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }
</style>
