<!-- @component Joins the boards or, given the `current` nickname, changes it or leaves them. -->
<script lang="ts">
  import { answer, api } from "../../../api/client";
  import { showError } from "../../../api/refusal";
  import { settings } from "../../../settings/settings.svelte";
  import Button from "../../../ui/Button.svelte";
  import { toast } from "../../../ui/notices.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import FieldPanel from "../parts/FieldPanel.svelte";
  import { profile } from "../parts/profile.svelte";

  let { current }: { current?: string } = $props();
  let open = true;
  $effect(() => () => (open = false));

  function done(news: string) {
    profile.changes++;
    if (open) panels.close();
    open = false;
    toast(news);
  }

  async function submit(nickname: string) {
    const me = await answer(api.PUT("/api/me", { body: { nickname } }));
    done(t("nickname-chosen", { nickname: me.nickname ?? "" }));
  }

  async function leave() {
    await api.DELETE("/api/me/nickname");
    settings.ranked = false;
    done(t("nickname-leave.done"));
  }
</script>

<FieldPanel words={current ? "nickname-change" : "nickname-join"} value={current} {submit}>
  {#if current}
    <Button kind="danger" onclick={() => leave().catch(showError)}>{t("nickname-leave")}</Button>
  {/if}
</FieldPanel>
