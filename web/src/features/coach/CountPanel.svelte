<script lang="ts">
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { countingAid } from "./countingAid.svelte";
  import CountTable from "./CountTable.svelte";
</script>

<Panel title={t("count")} size="small">
  {#if countingAid.count}<CountTable count={countingAid.count} />{/if}
  <p class="soft">{t("count.about")}</p>
</Panel>
