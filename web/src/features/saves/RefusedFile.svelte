<script lang="ts">
  import FileX from "@lucide/svelte/icons/file-x";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";

  let { name, why }: { name: string; why: string } = $props();
  const id = $props.id();
</script>

<Panel title={t("import-refused")} size="small">
  <p {id} data-refused>{why}</p>
  <p class="file"><FileX size={22} /><bdi>{name}</bdi></p>
  <p class="soft">{t("import-refused.safe")}</p>
  {#snippet footer()}
    <Button kind="primary" data-autofocus aria-describedby={id} onclick={() => panels.close()}>
      {t("import-refused.action")}
    </Button>
  {/snippet}
</Panel>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .file {
    display: flex;
    gap: 8px;
    color: var(--bad);
    font-weight: 800;
  }
</style>
