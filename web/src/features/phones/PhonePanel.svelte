<!-- @component The QR code with which anyone's phone joins as its own player, and its switch. -->
<script lang="ts">
  import { explain, showError } from "../../api/refusal";
  import { whileAway } from "../../game/standIns";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { confirm } from "../../ui/confirm";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import LetPhonesJoin from "./LetPhonesJoin.svelte";
  import { phones } from "./phones.svelte";
  import Scan from "./Scan.svelte";

  const access = $derived(phones.failure ? null : phones.access);
  const elsewhere = $derived(access?.caller === "other_device");
  const mayClose = $derived(access?.switch === "on" && access.caller === "owner");

  $effect(() => phones.watch());

  async function turnOff() {
    const text = t("phone-switch.mid-game");
    const question = { title: t("phone-switch.off"), text, action: t("phone-switch.off") };
    if (whileAway(table.state) !== "waits" && !(await confirm(question))) return;
    phones.turn(false).catch((error) => {
      showError(error);
      void phones.refresh();
    });
  }
</script>

{#snippet footer()}
  {#if access?.link}
    <Button data-action="continue-as-me" onclick={() => panels.open("continueAsMe")}>
      {t("phone-mine")}
    </Button>
  {/if}
  {#if mayClose}
    <Button data-action="phones-off" onclick={turnOff}>{t("phone-switch.off")}</Button>
  {/if}
{/snippet}

<Panel
  title={t("phone")}
  size={access?.link ? "normal" : "small"}
  footer={access?.link || mayClose ? footer : undefined}
>
  {#if access?.link}
    <Scan link={access.link}>
      <p><b>{t(elsewhere ? "phone.another" : "phone.scan")}</b> {t("phone.own-games")}</p>
      {#if access.link.url.startsWith("https:")}
        <p class="soft">{t("phone.secure")}</p>
      {:else if access.switch === "on"}
        <p class="soft">{t(elsewhere ? "phone.at-home" : "phone.firewall")}</p>
        {#if access.caller === "same_computer"}
          <p class="soft">{t("phone-closed.not-owner")}</p>
        {/if}
      {:else if !elsewhere}
        <p class="soft">{t("phone.firewall")}</p>
      {/if}
    </Scan>
  {:else if access}
    <p>{t("phone-closed")}</p>
    <LetPhonesJoin {access} />
  {:else if phones.failure}
    <p role="alert">{explain(phones.failure)}</p>
    <Button onclick={() => phones.refresh()}>{t("offline-retry")}</Button>
  {:else}
    <p class="soft">{t("loading")}</p>
  {/if}
</Panel>
