<!-- @component While a server game waits for its connection, offers one on the device. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { status } from "./status.svelte";

  async function play() {
    const level = settings.level === "master" ? "expert" : settings.level;
    await table.newGame({ level });
  }
</script>

{#if status.stage === "ready"}
  <Button kind="primary" data-action="play-offline" onclick={() => play().catch(showError)}>
    {t("offline-meanwhile.action")}
  </Button>
{/if}
