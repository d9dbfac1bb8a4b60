<!-- @component A table's code, its QR code and its link. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { explain } from "../../api/refusal";
  import type { Schemas } from "../../api/types";
  import Button from "../../ui/Button.svelte";
  import CopyField from "../../ui/CopyField.svelte";
  import { toast } from "../../ui/notices.svelte";
  import QrCode from "../../ui/QrCode.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { LinkReach, phones } from "../phones";
  import Problem from "./Problem.svelte";
  import { tables, type Table } from "./routes";

  let { table }: { table: Pick<Table, "id" | "code"> } = $props();

  const id = $derived(table.id);
  const code = $derived(table.code);
  let invitation = $state.raw<Schemas["Invitation"]>();
  let problem = $state("");

  $effect(() => {
    void [phones.changes, code];
    let wanted = true;
    tables.invitation(id).then(
      (read) => wanted && ([invitation, problem] = [read, ""]),
      (error) => wanted && (problem = explain(error)),
    );
    return () => (wanted = false);
  });

  /** Closing the share sheet with nothing chosen is an `AbortError`, which needs no message. */
  const share = (url: string) =>
    navigator
      .share({ url })
      .catch((error) => error?.name === "AbortError" || toast(t("friends-invite.not-shared")));
</script>

<section aria-label={t("friends-invite")}>
  {#if problem}<Problem text={problem} />{/if}
  {#if invitation}
    {const { link, local_only } = $derived(invitation)}
    <LinkReach localOnly={local_only} warning={t("friends-invite.local")} />
    {#if !local_only}
      <div class="codes">
        <p>
          <span class="soft">{t("friends-code")}</span>
          <b translate="no" data-table-code>{table.code}</b>
        </p>
        <QrCode rows={link.qr} label={t("friends-invite.qr")} />
      </div>
    {/if}
    <div class="link">
      <CopyField label={t("friends-invite.link")} text={link.url} rows={2} />
      {#if "share" in navigator}
        <Button
          icon={Share}
          aria-label={t("friends-invite.share")}
          data-action="share"
          onclick={() => share(link.url)}
        />
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .codes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .codes p {
    display: grid;
    flex: 1 1 0;
  }
  .codes :global(svg) {
    width: clamp(112px, min(22dvh, 34vw), 200px);
    height: auto;
  }
  b {
    color: var(--gold);
    font-size: 1.6rem;
    font-weight: 900;
    letter-spacing: 0.08em;
    user-select: all;
  }
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 8px;
  }
  /* A link needs no heading to be seen for what it is, but a screen reader still reads it. */
  .link :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
