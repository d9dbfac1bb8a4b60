<!-- @component The link with which a friend plays one hand's cards. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import { games } from "../../api/games";
  import { explain } from "../../api/refusal";
  import { unusualRules } from "../../game/setup/ruleWords";
  import Button from "../../ui/Button.svelte";
  import CopyField from "../../ui/CopyField.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { LinkReach, phones } from "../phones";
  import { linkTo } from "./links";
  import { coach } from "./routes";

  let { id, hand }: { id: string; hand: number } = $props();

  const { address } = $derived(phones);
  const linkFor = (code: string) => (address ? address + new URL(linkTo(code)).hash : linkTo(code));

  // Closing the share sheet also rejects the promise, and that needs no message.
  const share = (url: string) => navigator.share({ text: t("share.text"), url }).catch(() => {});
</script>

<Panel title={t("share")} size="small">
  <p>{t("share.about")}</p>
  {#await Promise.all([coach.code(id, hand), games.read(id)])}
    <p class="soft">{t("loading")}</p>
  {:then [{ code }, game]}
    {const rules = $derived(unusualRules(game.rules).join(" · "))}
    {#if rules}<p class="soft" data-house-rules>{t("house-rules.shared", { rules })}</p>{/if}
    {const link = $derived(linkFor(code))}
    <LinkReach localOnly={!address} warning={t("share.local")} />
    <CopyField label={t("share.link")} text={link} />
    {#if "share" in navigator}
      <Button kind="primary" icon={Share} onclick={() => share(link)}>
        {t("share.send")}
      </Button>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Panel>
