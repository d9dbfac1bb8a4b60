<!-- @component What exists in this browser alone, and the way to a copy of it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { send } from "../../api/client";
  import { showError } from "../../api/refusal";
  import { isStaticSite } from "../../api/site";
  import Button from "../../ui/Button.svelte";
  import { saveReply } from "../../ui/files";
  import { language, t } from "../../ui/words/words.svelte";
  import { download } from "../progress";
  import { atRisk, status } from "./status.svelte";
  import { readUnsent, sync } from "./sync";

  readUnsent().catch(() => undefined);

  const { due = [], refused = [], open = [], saves = 0 } = $derived({ ...status.unsent });
  const anything = $derived(due.length + open.length + saves > 0);

  const day = (time: string) =>
    new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

  const exportGame = async (id: string) => saveReply(await send("POST", `/api/games/${id}/export`));
</script>

{#if anything || !status.stored}
  <section data-only-here>
    <h3>{t("offline-here")}</h3>
    <ul>
      {#if due.length}
        <li>
          {t(isStaticSite ? "offline-here.ended" : "offline-here.due", { count: due.length })}
        </li>
      {/if}
      {#if open.length}<li>{t("offline-here.open", { count: open.length })}</li>{/if}
      {#if saves}<li>{t("offline-here.saves", { count: saves })}</li>{/if}
    </ul>
    {#if !status.stored}
      <p class="bad">{t("offline-unstored")}</p>
    {:else if atRisk()}
      <p class="soft">{t("offline-at-risk.text")}</p>
    {/if}
    <Button icon={Download} data-action="copy" onclick={() => download().catch(showError)}>
      {t("offline-here.copy")}
    </Button>
  </section>
{/if}
{#each refused as { game, reason } (game.id)}
  <section data-refused={reason}>
    <p class="bad">{t("offline-refused", { day: day(game.played) })}</p>
    <div>
      <Button onclick={() => exportGame(game.id).catch(showError)}>
        {t("offline-refused.export")}
      </Button>
      <Button onclick={() => sync(game.id)}>{t("offline-retry")}</Button>
    </div>
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: 8px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  ul {
    margin: 0;
    padding-left: 1.2em;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .bad {
    color: var(--bad);
  }
</style>
