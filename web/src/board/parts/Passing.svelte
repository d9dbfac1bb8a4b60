<!-- @component The middle of the table during the pass, for someone who is watching. -->
<script lang="ts">
  import { t } from "../../ui/words/words.svelte";

  let { waiting }: { waiting: string } = $props();
</script>

<p data-passing>
  <b>{t("others-pass")}</b>
  <span>{waiting}</span>
</p>

<style>
  p {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    gap: 4px;
    overflow: hidden;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
