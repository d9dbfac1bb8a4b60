<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Eraser from "@lucide/svelte/icons/eraser";
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import Trash from "@lucide/svelte/icons/trash";
  import Upload from "@lucide/svelte/icons/upload";
  import { showError } from "../../../api/refusal";
  import { isStaticSite } from "../../../api/site";
  import Button from "../../../ui/Button.svelte";
  import type { Icon } from "../../../ui/icon";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import { readMe } from "../parts/profile.svelte";
  import { deleteEverything, download, newCode, resetRecords, restore } from "./actions";

  let picker: HTMLInputElement;
  let busy = $state(false);

  async function run(work: () => unknown) {
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (error) {
      showError(error);
    }
    busy = false;
  }

  function restorePicked() {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) void run(() => restore(file));
  }
</script>

{#snippet action(words: string, icon: Icon, work: () => unknown, danger = false)}
  <Button kind={danger ? "danger" : "normal"} {icon} onclick={() => run(work)}>{t(words)}</Button>
{/snippet}

<Panel title={t("data")}>
  {#if !isStaticSite}<section>
      <h3>{t("data-devices")}</h3>
      <p class="soft">{t("data-devices.text")}</p>
      <Fetched load={readMe}>
        {#snippet children({ has_recovery_code: has })}
          <div>
            {@render action(`data-devices.${has ? "renew" : "create"}`, QrCode, () => newCode(has))}
            {@render action("data-devices.enter", Keyboard, () => panels.open("enterCode"))}
          </div>
        {/snippet}
      </Fetched>
    </section>{/if}
  <section>
    <h3>{t("data-copy")}</h3>
    <p class="soft">{t("data-copy.text")}</p>
    <div>
      {@render action("data-copy.download", Download, download)}
      {@render action("data-copy.restore", Upload, () => picker.click())}
    </div>
    <input type="file" hidden bind:this={picker} onchange={restorePicked} />
  </section>
  <section>
    <h3>{t("data-erase")}</h3>
    <div>
      {@render action("data-reset.action", Eraser, resetRecords, true)}
      {@render action("data-delete.action", Trash, deleteEverything, true)}
    </div>
  </section>
  <p class="soft" role="status">{busy ? t("data-working") : ""}</p>
</Panel>

<style>
  section,
  div {
    display: grid;
    gap: 8px;
  }
  div {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
  }
  [role="status"]:empty {
    position: absolute;
  }
</style>
