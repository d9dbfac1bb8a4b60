<!-- @component A QR code that opens the game on a phone as this player, or the step before it. -->
<script lang="ts">
  import { answer, api } from "../../api/client";
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { t } from "../../ui/words/words.svelte";

  const ask = () => answer(api.POST("/api/me/phone"));

  let phone = $state.raw(ask());
</script>

<Panel title={t("phone")} size="small">
  {#await phone}
    <p class="soft">{t("loading")}</p>
  {:then { link }}
    {#if link}
      <p>{t("phone.scan")}</p>
      <QrCode rows={link.qr} label={t("phone.qr")} />
      <p class="link soft" data-phone-link>{link.url}</p>
      <p class="soft">{t(link.url.startsWith("https:") ? "phone.secure" : "phone.home")}</p>
    {:else}
      <p>{t("phone-first")}</p>
      <ol data-phone-steps>
        <li>{t("phone-first.stop")}</li>
        <li>{t("phone-first.start")} <code translate="no">--host 0.0.0.0</code></li>
        <li>{t("phone-first.again")}</li>
      </ol>
      <p class="soft">{t("phone-first.who")}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
    <Button onclick={() => (phone = ask())}>{t("offline-retry")}</Button>
  {/await}
</Panel>

<style>
  .link {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
    text-align: center;
    user-select: all;
  }
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 1.4em;
  }
  code {
    display: block;
    margin-top: 6px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--gold);
    font-size: 0.9375rem;
    user-select: all;
  }
</style>
