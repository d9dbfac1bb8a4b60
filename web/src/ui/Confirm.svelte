<script lang="ts">
  import Button from "./Button.svelte";
  import Code from "./Code.svelte";
  import type { Question } from "./confirm";
  import Panel from "./Panel.svelte";
  import { panels } from "./panels.svelte";
  import { t } from "./words/words.svelte";

  let { title, text, code, action, danger, againstMove, agree }: Question & { agree: () => void } =
    $props();
</script>

<Panel {title} size={againstMove ? "beside" : "small"}>
  <p>{text}</p>
  {#if code}<Code {code} />{/if}
  {#snippet footer()}
    <Button kind={againstMove ? "primary" : "normal"} data-autofocus onclick={() => panels.close()}>
      {t("cancel")}
    </Button>
    <Button
      kind={danger ? "danger" : againstMove ? "normal" : "primary"}
      data-action="confirm"
      onclick={agree}
    >
      {action}
    </Button>
  {/snippet}
</Panel>
