<!-- @component Says why the game just opened is a study game, until the player moves. -->
<script lang="ts">
  import Strip from "../controls/Strip.svelte";
  import { table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import { study } from "./study.svelte";
</script>

{#if table.resumed && table.state?.id === study.game}
  <Strip data-study ondismiss={() => (study.game = "")}>{t(study.message)}</Strip>
{/if}
