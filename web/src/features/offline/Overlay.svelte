<!-- @component Says that Python is starting while the table is empty, and when storage fails. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { isStaticSite } from "../../api/site";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { status } from "./status.svelte";

  const broken = $derived(
    isStaticSite && status.stage === "failed" && status.failure === "runtime",
  );

  function warn() {
    const run = () => panels.open("offline");
    toast(t("offline-unstored"), { label: t("offline-at-risk.more"), run });
  }

  $effect(() => {
    if (!status.stored) untrack(warn);
  });
</script>

{#if !table.state && !panels.stack.length && (status.starting || broken)}
  <div role="status" data-starting>
    {#if broken}
      <p>{t("offline-failed.runtime")}</p>
      <Button kind="primary" onclick={() => location.reload()}>{t("offline-retry")}</Button>
    {:else}
      <p>{t(status.stage === "ready" ? "offline-starting" : "offline-starting.first")}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: 50%;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: 12px;
    width: max-content;
    max-width: min(86vw, 22rem);
    padding: 14px 20px;
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-weight: 700;
    text-align: center;
    translate: -50% -50%;
    animation: appear 0.3s 0.4s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
