<!-- @component A table's code, its QR code and its link. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import CopyField from "../../ui/CopyField.svelte";
  import { toast } from "../../ui/notices.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Problem from "./Problem.svelte";
  import { tables, type Table } from "./routes";

  let { table }: { table: Table } = $props();

  const id = $derived(table.id);

  /** Closing the share sheet with nothing chosen is an `AbortError`, which needs no message. */
  const share = (url: string) =>
    navigator
      .share({ url })
      .catch((error) => error?.name === "AbortError" || toast(t("friends-invite.not-shared")));
</script>

<section aria-label={t("friends-invite")}>
  {#await tables.invitation(id) then { link, local_only }}
    <div class="codes">
      <p>
        <span class="soft">{t("friends-code")}</span>
        <b translate="no" data-table-code>{table.code}</b>
      </p>
      <QrCode rows={link.qr} label={t("friends-invite.qr")} />
    </div>
    <CopyField label={t("friends-invite.link")} text={link.url} rows={2} />
    {#if "share" in navigator}
      <Button icon={Share} data-action="share" onclick={() => share(link.url)}>
        {t("friends-invite.share")}
      </Button>
    {/if}
    {#if local_only}<p class="soft">{t("friends-invite.local")}</p>{/if}
  {:catch error}
    <Problem text={explain(error)} />
  {/await}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .codes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(104px, 20vh, 160px);
    align-items: center;
    gap: 8px;
  }
  .codes p {
    display: grid;
  }
  .codes :global(svg) {
    width: 100%;
    height: auto;
  }
  b {
    color: var(--gold);
    font-size: 1.6rem;
    font-weight: 900;
    letter-spacing: 0.08em;
    user-select: all;
  }
</style>
