<script lang="ts">
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { aid } from "./aid.svelte";
  import CountTable from "./CountTable.svelte";
</script>

<Panel title={t("count")} size="small">
  {#if aid.count}<CountTable count={aid.count} />{/if}
  <p class="soft">{t("count.about")}</p>
</Panel>
