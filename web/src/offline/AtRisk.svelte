<!-- @component In the result, while ended games exist only where a browser may clear them. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { panels } from "../shell/panels.svelte";
  import { t } from "../words/words.svelte";
  import { atRisk, status } from "./status.svelte";
</script>

{#if atRisk() && status.unsent?.due.length}
  <div data-at-risk>
    <p class="soft">{t("offline-at-risk")}</p>
    <Button onclick={() => panels.open("offline")}>{t("offline-at-risk.more")}</Button>
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    font-size: 0.9em;
    text-align: center;
  }
</style>
