<!-- @component Says why the game just opened is a study game, until the player moves. -->
<script lang="ts">
  import { table } from "../../game/table";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { study } from "./study.svelte";
</script>

{#if table.resumed && table.state?.id === study.game}
  <Strip data-study ondismiss={() => (study.game = "")}>{t(study.message)}</Strip>
{/if}
