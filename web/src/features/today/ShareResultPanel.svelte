<!-- @component The day's result as a few lines to send, with a link that opens Today. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import Button from "../../ui/Button.svelte";
  import CopyField from "../../ui/CopyField.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { LinkReach, phones } from "../phones";
  import { TODAY_HASH } from "./link";
  import type { Today } from "./today.svelte";
  import { sharedText } from "./wording";

  let { today }: { today: Today } = $props();

  const { address } = $derived(phones);
  const text = $derived(sharedText(today) + (address ? `\n${address}${TODAY_HASH}` : ""));

  // Closing the share sheet also rejects the promise, and that needs no message.
  const share = () => navigator.share({ text }).catch(() => {});
</script>

<Panel title={t("today-share")} size="small">
  <div data-shared-result>
    <CopyField label={t("today-share.text")} {text} rows={6} />
  </div>
  {#if "share" in navigator}
    <Button kind="primary" icon={Share} data-action="send" onclick={share}>
      {t("today-share.send")}
    </Button>
  {/if}
  <LinkReach localOnly={!address} warning={t("today-share.local")} brief />
</Panel>

<style>
  /* These are sentences, not a code. */
  div[data-shared-result] :global(textarea) {
    font: inherit;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
    word-break: normal;
  }
</style>
