<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Undo from "@lucide/svelte/icons/undo-2";
  import type { Layout } from "../../board/model/layout";
  import Button from "../../ui/Button.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Slot from "../Slot.svelte";
  import { table } from "../table";

  let { layout }: { layout: Layout } = $props();

  const ranked = $derived(table.state?.standing === "ranked");
  const { stage } = table;
  const position = $derived(stage.position);
  const gathering = $derived(stage.holding && stage.holdsUntilTap);

  $effect(() => (ranked ? shortcut("u", () => table.undo()) : undefined));
</script>

<div class={{ gathering, roomy: layout.roomy, docked: !layout.wide }} data-tools>
  {#if gathering}
    <Button
      kind="primary"
      data-action="continue"
      aria-keyshortcuts="p"
      onclick={() => stage.proceed()}
    >
      {t("gather-trick")}
    </Button>
  {/if}
  <Slot name="tools" props={{}} />
  {#if !ranked && !table.state?.shared}
    <Tool
      icon={Undo}
      label={t("undo")}
      key="u"
      data-action="undo"
      disabled={!table.canUndo}
      onclick={() => table.undo()}
    />
  {/if}
  <Tool
    icon={Eye}
    label={t("last-trick")}
    key="l"
    data-action="last-trick"
    disabled={!position.last_trick && !position.received.length}
    onclick={() => panels.open("last-trick")}
  />
</div>

<style>
  div {
    display: flex;
    grid-area: tools;
    place-self: end;
    justify-content: flex-end;
    gap: 3px;
  }
  .roomy {
    --target: calc(38 * var(--u));
  }
  .docked {
    grid-area: dock;
  }
  .gathering > :global(:not([data-action="continue"])) {
    display: none;
  }
</style>
