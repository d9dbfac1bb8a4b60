<!--
@component
Goes before a link, and says where it opens. If that is this computer alone, its owner can let phones
join here.
-->
<script lang="ts">
  import { t } from "../../ui/words/words.svelte";
  import LetPhonesJoin from "./LetPhonesJoin.svelte";
  import { phones } from "./phones.svelte";

  interface Props {
    localOnly: boolean;
    /** What to say of a link that opens on this computer alone. */
    warning: string;
    /** The link matters little, so someone who cannot let phones join is not told why. */
    brief?: boolean;
  }
  let { localOnly, warning, brief = false }: Props = $props();

  const canOpen = $derived(phones.access?.caller === "owner" && phones.access.switch !== "none");

  $effect(() => phones.watch());
</script>

{#if localOnly}
  <div data-local-only>
    <p class="warning">{warning}</p>
    {#if phones.access && !phones.access.link && (canOpen || !brief)}<LetPhonesJoin
        access={phones.access}
      />{/if}
  </div>
{:else if phones.access?.switch === "on"}
  <p class="soft" data-home-only>
    {t("phone.same-wifi")}
    {#if phones.access.caller !== "other_device"}{t("phone.firewall-short")}{/if}
  </p>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  p {
    line-height: 1.25;
  }
  .warning {
    font-weight: 700;
  }
</style>
