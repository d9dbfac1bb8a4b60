<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import { showError } from "../../api/refusal";
  import type { State } from "../../api/types";
  import { exportGame } from "../../game/exporting";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import CopyField from "../../ui/CopyField.svelte";
  import { fileName } from "../../ui/fileName";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { storedCommitment } from "./commitments";
  import Disclosure from "../../ui/Disclosure.svelte";
  import { fairness } from "./fairness";
  import FairnessBadge from "./FairnessBadge.svelte";

  /** The game on the table, unless another is given. */
  let { game = table.watching ? null : table.state }: { game?: State | null } = $props();

  const nameOf = (game: State) => game.id.slice(0, 6);
  const download = (game: State) =>
    exportGame({ ...game, over: true }, nameOf(game)).catch(showError);
</script>

<Panel title={t("fair-play")}>
  <p>{t("fair-why")}</p>
  {#if game}
    {const seal = $derived(fairness(game))}
    {const hash = $derived(storedCommitment(game.id)?.hash ?? game.commitment)}
    <div class="seal">
      <FairnessBadge {seal} />
      <p>{t(`fair-${seal}.about`)}</p>
    </div>
    {#if hash && seal !== "study"}
      <Disclosure label={t("fair-details")}>
        <p>{t("fair-details.about")}</p>
        <CopyField label={t("fair-hash")} text={hash} />
        {#if game.seeds}
          <CopyField
            label={t("fair-seeds")}
            text="corazones commitment {game.seeds.deals} {game.seeds.computers}"
          />
        {/if}
        <p>{t("fair-verify")}</p>
        {#if game.seeds}
          <Button icon={Download} data-action="export" onclick={() => download(game)}>
            {t("export")}
          </Button>
        {/if}
        <CopyField
          label={t("fair-verify.command")}
          text="corazones verify {fileName(nameOf(game))} --commitment {hash}"
        />
        <p class="soft">{t("fair-limits")}</p>
      </Disclosure>
    {/if}
  {/if}
</Panel>

<style>
  .seal {
    display: grid;
    gap: 4px;
    padding: 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
