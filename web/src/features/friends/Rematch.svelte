<!-- @component At the foot of the result: a last word, and the next game. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import { complain } from "../../api/refusal";
  import type { Slots } from "../../game/features";
  import Button from "../../ui/Button.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { lobby } from "./lobby.svelte";
  import { tables } from "./routes";
  import { together } from "./together.svelte";

  let { game }: Slots["rematch"] = $props();
  let asking = false;

  async function rematch() {
    if (asking) return;
    asking = true;
    await tables
      .rematch(game.id)
      .then((next) => lobby.open(next))
      .catch(complain);
    asking = false;
  }

  /** The second half of a double tap on the summary's button lands here, and is not meant. */
  const onclick = (event: MouseEvent) => event.detail < 2 && rematch();
  $effect(() => shortcut("n", rematch));
</script>

<div>
  <Button
    icon={MessageCircle}
    aria-label={t("friends-phrases")}
    data-action="phrases"
    onclick={() => panels.open("phrases")}
  />
  <Button kind="primary" large data-action="rematch" data-autofocus aria-keyshortcuts="n" {onclick}>
    {t(together.table?.rematch ? "friends-rematch.join" : "friends-rematch")}
  </Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }
</style>
