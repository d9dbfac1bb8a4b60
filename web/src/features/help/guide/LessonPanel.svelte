<!-- @component All that the guide has to say, when its strip has room for only a part. -->
<script lang="ts">
  import Panel from "../../../ui/Panel.svelte";
  import { t } from "../../../ui/words/words.svelte";

  let { text }: { text: string } = $props();
</script>

<Panel title={t("guide-advice")} size="small"><p data-lesson>{text}</p></Panel>
