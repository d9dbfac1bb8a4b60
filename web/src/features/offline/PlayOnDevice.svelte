<!-- @component While a server game waits for its connection, offers one on the device. -->
<script lang="ts">
  import { showError } from "../../api/refusal";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { status } from "./status.svelte";

  const play = () => table.newGame({ ranked: false }).catch(showError);
</script>

{#if status.stage === "ready"}
  <Button kind="primary" data-action="play-offline" onclick={play}>
    {t("offline-meanwhile.action")}
  </Button>
{/if}
