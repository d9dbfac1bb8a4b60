<script lang="ts">
  import type { State } from "../../api/types";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { Earned } from "./parts/types";
  import Counted from "./ranking/Counted.svelte";
  import Celebration from "./achievements/Celebration.svelte";

  let { earned, game }: { earned: Earned; game?: State } = $props();
</script>

<Panel title={t("earned")} size="small">
  <Celebration {earned} />
  {#if game}<Counted {game} />{/if}
</Panel>
