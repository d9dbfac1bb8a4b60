<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import { table } from "../../game/table";
  import { panels } from "../../ui/panels.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
</script>

{#if table.state?.shared && !table.watching}
  <Tool
    icon={MessageCircle}
    label={t("friends-phrases")}
    key="e"
    data-action="phrases"
    onclick={() => panels.open("phrases")}
  />
{/if}
