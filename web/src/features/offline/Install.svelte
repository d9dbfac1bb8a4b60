<!-- @component The way to an icon on the home screen, in this browser. -->
<script lang="ts">
  import SquarePlus from "@lucide/svelte/icons/square-plus";
  import { isStaticSite } from "../../api/site";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { installed, status } from "./status.svelte";

  const apple = "standalone" in navigator && navigator.maxTouchPoints > 0;

  async function install() {
    await status.installOffer?.prompt();
    status.installOffer = null;
  }
</script>

{#if !installed()}
  <h3>{t("install")}</h3>
  {#if status.installOffer}
    <Button icon={SquarePlus} data-action="install" onclick={install}>{t("install.action")}</Button>
  {:else if apple}
    <p class="soft">
      {t("install.apple")}
      {t(isStaticSite ? "install.by-file" : "install.by-code")}
    </p>
  {:else}
    <p class="soft">{t("install.menu")}</p>
  {/if}
{/if}
