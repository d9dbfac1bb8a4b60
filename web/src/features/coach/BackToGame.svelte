<!-- @component After a single hand, the way back to the game that it interrupted. -->
<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import { answer, api } from "../../api/client";
  import { games } from "../../api/games";
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";

  const waiting = answer(api.GET("/api/games")).then(
    (open) => open.games.find((game) => !game.challenge),
    () => undefined,
  );

  const resume = (id: string) => games.resume(id).then((game) => table.open(game), showError);
</script>

{#await waiting then game}
  {#if game}
    <Button kind="primary" icon={Play} data-action="back-to-game" onclick={() => resume(game.id)}>
      {t("challenges.back")}
    </Button>
  {/if}
{/await}
