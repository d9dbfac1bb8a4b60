<!-- @component The offer of a guided hand, and then the guide. -->
<script lang="ts">
  import { showError } from "../../../api/refusal";
  import { table } from "../../../game/table";
  import Button from "../../../ui/Button.svelte";
  import Strip from "../../../ui/Strip.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { hints } from "../../coach";
  import { guide } from "./guide.svelte";
  import CurrentLesson from "./CurrentLesson.svelte";
  import { showRecap } from "./recap";

  const game = $derived(table.state);

  // Whoever has finished a hand without the guide is not asked again.
  $effect(() => {
    if (game?.scores.length) guide.decline();
  });
</script>

{#if game && guide.active && table.stage.position.hand_number === game.first_hand}
  <CurrentLesson {game} />
{:else if game && guide.active}
  <!-- The page was closed between the guided hand's last card and its summary. -->
  <Strip data-guide="recap" ondismiss={() => guide.stop()}>
    {t("guide-recap.owed")}
    {#snippet actions()}
      <Button kind="primary" onclick={() => showRecap(game)}>{t("guide-recap.see")}</Button>
    {/snippet}
  </Strip>
{:else if guide.offered && !hints.shown}
  <Strip data-guide-offer ondismiss={() => guide.decline()}>
    {t("guide-offer")}
    {#snippet actions()}
      <Button kind="primary" data-action="guide" onclick={() => guide.accept().catch(showError)}>
        {t("guide-offer.yes")}
      </Button>
    {/snippet}
  </Strip>
{/if}
