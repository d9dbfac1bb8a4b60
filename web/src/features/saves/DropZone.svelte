<!-- @component A file dropped anywhere on the page is imported. -->
<script lang="ts">
  import FileDown from "@lucide/svelte/icons/file-down";
  import { toast } from "../../ui/notices.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { importFile } from "./importing";

  /** A drag enters the next element before it leaves the last, so both are counted. */
  let depth = $state(0);

  /** Unless the page claims a dragged file, the browser leaves the game to show it. */
  function claim(event: DragEvent): boolean {
    const files = event.dataTransfer?.types.includes("Files") ?? false;
    if (files) event.preventDefault();
    return files;
  }

  function ondrop(event: DragEvent) {
    depth = 0;
    if (!claim(event)) return;
    const [file, another] = event.dataTransfer?.files ?? [];
    if (another) toast(t("import-drop.one"));
    else if (file) void importFile(file);
  }
</script>

<svelte:window
  ondragenter={(event) => claim(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={claim}
  {ondrop}
/>

<div hidden={!depth} data-drop-zone>
  <FileDown size={56} />
  <p>{t("import-drop")}</p>
</div>

<style>
  div:not([hidden]) {
    position: fixed;
    inset: 0;
    z-index: 50;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    padding: 32px;
    background: color-mix(in srgb, var(--surface) 92%, transparent);
    color: var(--gold);
    font-size: 1.4rem;
    font-weight: 900;
    text-align: center;
    outline: 3px dashed;
    outline-offset: -20px;
    pointer-events: none;
  }
</style>
