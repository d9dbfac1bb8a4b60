<!--
@component
Text for the player to copy. Plain HTTP has no clipboard, so it can always be selected.
-->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "./Button.svelte";
  import { toast } from "./notices.svelte";
  import { t } from "./words/words.svelte";

  let { label, text, rows = 3 }: { label: string; text: string; rows?: number } = $props();
  let field = $state<HTMLTextAreaElement>();
  const id = $props.id();

  async function copy() {
    field?.select();
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!document.execCommand("copy")) return toast(t("coach-copy.by-hand"));
    }
    toast(t("coach-copy.done"));
  }
</script>

<div>
  <label for={id}>{label}</label>
  <textarea {id} bind:this={field} readonly {rows} value={text} onfocus={() => field?.select()}
  ></textarea>
  <Button icon={Copy} aria-label={t("coach-copy", { what: label })} onclick={copy} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px 8px;
  }
  label {
    grid-column: 1 / -1;
    font-weight: 800;
  }
  textarea {
    font-family: ui-monospace, monospace;
    font-size: 0.8rem;
    field-sizing: content;
    resize: none;
    word-break: break-all;
  }
</style>
