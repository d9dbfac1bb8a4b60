<!-- @component Makes a recovery code and shows it. The server keeps no copy to show again. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { answer, api } from "../../../api/client";
  import Code from "../../../ui/Code.svelte";
  import CopyField from "../../../ui/CopyField.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import QrCode from "../../../ui/QrCode.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import { LinkReach, phones } from "../../phones";
  import Fetched from "../parts/Fetched.svelte";
  import { profile } from "../parts/profile.svelte";
  import type { Recovery } from "../parts/types";

  // Asking again would make another code, and void the one that the player is copying.
  let made: string | undefined;

  async function load(): Promise<Recovery> {
    void phones.changes;
    if (made) return answer(api.POST("/api/me/recovery/link", { body: { code: made } }));
    const recovery = await answer(api.POST("/api/me/recovery"));
    made = recovery.code;
    return recovery;
  }

  onDestroy(() => queueMicrotask(() => profile.changes++));
</script>

<Panel title={t("recovery")} size="small">
  <Fetched {load}>
    {#snippet children({ code, link, local_only })}
      <p>{t("recovery.text")}</p>
      <Code {code} />
      <LinkReach localOnly={local_only} warning={t("recovery.local")} />
      <QrCode rows={link.qr} label={t("recovery.qr")} />
      <CopyField label={t("recovery.link")} text={link.url} />
    {/snippet}
  </Fetched>
</Panel>
