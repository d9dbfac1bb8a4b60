<!-- @component In the guided hand's summary: opens its explanation, by itself the first time. -->
<script lang="ts">
  import ListChecks from "@lucide/svelte/icons/list-checks";
  import { onMount } from "svelte";
  import type { HandOver, State } from "../../../api/types";
  import Button from "../../../ui/Button.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { guide } from "./guide.svelte";
  import { showRecap } from "./recap";

  let { game, event }: { game: State; event: HandOver } = $props();

  onMount(() => {
    if (!guide.active) return;
    if (event.hand_number === game.first_hand) void showRecap(game);
    // Whoever has played a whole hand past the offer of the recap does not want it.
    else guide.stop();
  });
</script>

{#if guide.explained === game.id && event.hand_number === game.first_hand}
  <Button icon={ListChecks} data-action="recap" onclick={() => showRecap(game)}>
    {t("guide-recap")}
  </Button>
{/if}
