<script lang="ts">
  import Entries from "../game/Entries.svelte";
  import Panel from "../ui/Panel.svelte";
  import { t } from "../ui/words/words.svelte";
</script>

<Panel title={t("menu")}><Entries under="menu" look="tiles" /></Panel>
