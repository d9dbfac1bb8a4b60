<!-- @component While no phone can reach the game: the owner's button, or why there is none. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { explain } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { phones } from "./phones.svelte";

  let { access }: { access: Schemas["Phones"] } = $props();
  let refusal = $state("");

  function turnOn() {
    refusal = "";
    phones.turn(true).catch((error) => (refusal = explain(error)));
  }
</script>

{#if access.switch === "none"}
  <p class="soft">{t("phone-closed.no-switch")}</p>
{:else if access.problem}
  <p role="alert">{t(`phone-waiting.${access.problem}`)}</p>
{:else if access.caller === "owner"}
  <Button kind="primary" icon={Smartphone} data-action="phones-on" onclick={turnOn}>
    {t("phone-switch.on")}
  </Button>
  {#if refusal}
    <p role="alert">{refusal}</p>
  {:else}
    <p class="soft">{t("phone-switch.who")}</p>
  {/if}
{:else}
  <p class="soft" data-not-owner>{t("phone-closed.not-owner")}</p>
{/if}

<style>
  p {
    line-height: 1.25;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 700;
  }
</style>
