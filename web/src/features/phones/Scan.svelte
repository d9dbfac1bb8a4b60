<!-- @component A QR code over its link, with words under them or, on a low screen, beside them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Schemas } from "../../api/types";
  import QrCode from "../../ui/QrCode.svelte";
  import { t } from "../../ui/words/words.svelte";

  let { link, children }: { link: Schemas["Link"]; children: Snippet } = $props();
</script>

<div class="scan">
  <div class="code">
    <QrCode rows={link.qr} label={t("phone.qr")} />
    <p translate="no" data-phone-link>{link.url}</p>
  </div>
  <div>{@render children()}</div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    line-height: 1.25;
  }
  .code :global(svg) {
    width: min(100%, 13rem, 46dvh);
  }
  .code p {
    color: var(--gold);
    font-size: 0.875rem;
    font-weight: 700;
    overflow-wrap: anywhere;
    text-align: center;
    user-select: all;
  }
  @media (width >= 540px) {
    .scan {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: 16px;
    }
  }
</style>
