<!-- @component In the notice of a lost connection: what to check on a phone at home. -->
<script lang="ts">
  import { t } from "../../ui/words/words.svelte";

  const { protocol, hostname } = location;
  const atHome = protocol === "http:" && /^[\d.]+$/.test(hostname) && hostname !== "127.0.0.1";
</script>

{#if atHome}<p class="soft" data-phone-cut-off>{t("phone-cut-off")}</p>{/if}

<style>
  p {
    flex: 1 1 16em;
    padding-bottom: 6px;
    font-size: inherit;
  }
</style>
