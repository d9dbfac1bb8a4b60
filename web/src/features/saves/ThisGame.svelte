<!-- @component Saves the game on the table under a name, exports it, or gives it up. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { api } from "../../api/client";
  import { showError } from "../../api/refusal";
  import Entries from "../../game/Entries.svelte";
  import { exportGame } from "../../game/exporting";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import NameForm from "./NameForm.svelte";
  import { suggestedName } from "./names";

  const game = $derived(table.state);
  const kind = table.state?.challenge?.kind;
  let name = $state(kind ? t("challenge-kind", { kind }) : suggestedName(table.state));

  async function save() {
    if (!game) return;
    const { data } = await api.POST("/api/saves", { body: { game: game.id, name } });
    panels.closeAll();
    toast(t("save-done", { name: data?.name ?? name }));
  }

  const download = () =>
    game && exportGame({ ...game, over: game.phase === "over" }, name).catch(showError);
</script>

<section data-this-game>
  <h3>{t("saves.this-game")}</h3>
  {#if game?.shared === null}
    <p class="soft">{t("save.automatic")}</p>
    <NameForm bind:name submit={save} />
  {:else}
    <p class="soft">{t("save.shared")}</p>
  {/if}
  <div>
    {#if game?.shared === null}
      <Button icon={Download} data-action="export" onclick={download}>
        {t("save-row.export")}
      </Button>
    {/if}
    <Entries under="save" />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    font-size: 0.9375rem;
  }
  div > :global(button) {
    flex: 1 1 auto;
    padding-inline: 10px;
  }
  div > :global(ul) {
    flex: 1 1 11.75rem;
    min-width: 0;
  }
</style>
