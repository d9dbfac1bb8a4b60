<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { api } from "../../api/client";
  import { showError } from "../../api/refusal";
  import { exportGame } from "../../game/exporting";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { toast } from "../../ui/notices.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import NameForm from "./NameForm.svelte";
  import { suggestedName } from "./names";

  const game = $derived(table.state);
  let name = $state(suggestedName(table.state?.hand_number ?? 1));

  async function save() {
    if (!game) return;
    const { data } = await api.POST("/api/saves", { body: { game: game.id, name } });
    panels.closeAll();
    toast(t("save-done", { name: data?.name ?? name }));
  }

  const download = () =>
    game && exportGame({ ...game, over: game.phase === "over" }, name).catch(showError);
</script>

<Panel title={t("save.title")}>
  <p class="soft">{t("save.automatic")}</p>
  <NameForm bind:name submit={save} />
  <div>
    <p class="soft">{t("export.about")}</p>
    <Button icon={Download} data-action="export" onclick={download}>{t("export")}</Button>
  </div>
</Panel>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  div > p {
    flex: 100 1 12rem;
  }
  div > :global(button) {
    flex: 1 1 auto;
  }
</style>
