<!-- @component A one-time QR code that opens the game on another device as this player. -->
<script lang="ts">
  import { answer, api } from "../../api/client";
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Scan from "./Scan.svelte";

  const ask = () => answer(api.POST("/api/me/phone"));

  let phone = $state.raw(ask());
</script>

<Panel title={t("phone-mine")}>
  {#await phone}
    <p class="soft">{t("loading")}</p>
  {:then { link }}
    {#if link}
      <p class="warning">{t("phone-mine.warning")}</p>
      <Scan {link}>
        <p>{t("phone-mine.scan")}</p>
        <p class="soft">{t("phone-mine.once")}</p>
      </Scan>
    {:else}
      <p>{t("phone-closed")}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button onclick={() => (phone = ask())}>{t("offline-retry")}</Button>
  {/await}
</Panel>

<style>
  .warning {
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--gold-soft);
    font-weight: 800;
    line-height: 1.25;
  }
</style>
