<!-- @component Joins the ranking or, given the `current` nickname, changes it or leaves. -->
<script lang="ts">
  import { answer, api } from "../../../api/client";
  import { showError } from "../../../api/refusal";
  import { table } from "../../../game/table";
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
    if (!current) settings.ranked = true;
    done(t(current ? "nickname-chosen" : "nickname-joined", { nickname: me.nickname ?? "" }));
  }

  async function leave() {
    await api.DELETE("/api/me/nickname");
    settings.ranked = false;
    done(t("nickname-leave.done"));
  }
</script>

{#snippet terms()}
  <ul>
    <li>{t("nickname-join.help")}</li>
    {#if table.state?.standing === "casual" && table.state.phase !== "over"}
      <li>{t("nickname-join.under-way")}</li>
    {/if}
    <li>{t("nickname-join.leaving")}</li>
  </ul>
{/snippet}

<FieldPanel
  words={current ? "nickname-change" : "nickname-join"}
  value={current}
  terms={current ? undefined : terms}
  {submit}
>
  {#if current}
    <Button kind="danger" onclick={() => leave().catch(showError)}>{t("nickname-leave")}</Button>
  {/if}
</FieldPanel>

<style>
  ul {
    margin: -10px 0 -6px;
    padding-inline-start: 1.2em;
    color: var(--text-soft);
    font-size: 0.9375rem;
    line-height: 1.3;
  }
  li::marker {
    color: var(--gold);
  }
</style>
