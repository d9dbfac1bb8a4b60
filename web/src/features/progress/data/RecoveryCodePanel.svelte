<!-- @component Makes a recovery code and shows it. The server keeps no copy to show again. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { answer, api } from "../../../api/client";
  import Code from "../../../ui/Code.svelte";
  import CopyField from "../../../ui/CopyField.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import QrCode from "../../../ui/QrCode.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import { profile } from "../parts/profile.svelte";
  import type { Recovery } from "../parts/types";

  // Asking again would make another code, and void the one that the player is copying.
  let made: Recovery | undefined;
  const load = async () => (made ??= await answer(api.POST("/api/me/recovery")));

  onDestroy(() => queueMicrotask(() => profile.changes++));
</script>

<Panel title={t("recovery")} size="small">
  <Fetched {load}>
    {#snippet children({ code, link, local_only })}
      <p>{t("recovery.text")}</p>
      <Code {code} />
      <QrCode rows={link.qr} label={t("recovery.qr")} />
      <CopyField label={t("recovery.link")} text={link.url} />
      {#if local_only}<p class="soft">{t("recovery.local")}</p>{/if}
    {/snippet}
  </Fetched>
</Panel>
