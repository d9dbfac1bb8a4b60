<!-- @component Makes a recovery code and shows it. The server keeps no copy to show again. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { onDestroy } from "svelte";
  import { answer, api } from "../../api/client";
  import Button from "../../controls/Button.svelte";
  import Panel from "../../controls/Panel.svelte";
  import { toast } from "../../shell/notices.svelte";
  import { t } from "../../words/words.svelte";
  import Fetched from "../Fetched.svelte";
  import { profile } from "../profile.svelte";
  import type { Recovery } from "../types";
  import QrCode from "./QrCode.svelte";

  // Asking again would make another code, and void the one that the player is copying.
  let made: Recovery | undefined;
  const load = async () => (made ??= await answer(api.POST("/api/me/recovery")));

  onDestroy(() => queueMicrotask(() => profile.changes++));

  const copy = (text: string) =>
    navigator.clipboard.writeText(text).then(
      () => toast(t("recovery-copy.done")),
      () => toast(t("recovery-copy.failed")),
    );
</script>

<Panel title={t("recovery")} size="small">
  <Fetched {load}>
    {#snippet children({ code, link, local_only })}
      <p>{t("recovery.text")}</p>
      <p class="code" data-recovery-code translate="no">{code}</p>
      <QrCode rows={link.qr} label={t("recovery.qr")} />
      <p class="link soft" data-recovery-link>{link.url}</p>
      <!-- Over plain HTTP there is no clipboard; a tap selects the code or the link instead. -->
      {#if navigator.clipboard}
        <div>
          <Button icon={Copy} onclick={() => copy(code)}>{t("recovery-copy.code")}</Button>
          <Button icon={Copy} onclick={() => copy(link.url)}>{t("recovery-copy.link")}</Button>
        </div>
      {/if}
      {#if local_only}<p class="soft">{t("recovery.local")}</p>{/if}
    {/snippet}
  </Fetched>
</Panel>

<style>
  .code,
  .link {
    overflow-wrap: anywhere;
    text-align: center;
    user-select: all;
  }
  .code {
    padding: 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--gold);
    font:
      700 1.125rem ui-monospace,
      monospace;
    text-wrap: balance;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
