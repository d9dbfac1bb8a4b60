<!-- @component After a deletion elsewhere: what to do with the games that only this device has. -->
<script lang="ts">
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { t } from "../../../ui/words/words.svelte";

  let { games, choose }: { games: number; choose: (kept: boolean) => void } = $props();
</script>

<Panel title={t("data-deleted")} size="small">
  <p>{t("data-deleted.unsent", { games })}</p>
  {#snippet footer()}
    <Button data-autofocus data-action="keep-games" onclick={() => choose(true)}>
      {t("data-deleted.keep")}
    </Button>
    <Button kind="danger" data-action="confirm" onclick={() => choose(false)}>
      {t("data-deleted.erase")}
    </Button>
  {/snippet}
</Panel>
