<!-- @component Above the table, one at a time: a hint, a challenge's aim, or the count. -->
<script lang="ts">
  import { tableAndHouseRules } from "../../game/setup/ruleWords";
  import { table } from "../../game/table";
  import { settings } from "../../settings/settings.svelte";
  import { shortcut } from "../../ui/keys";
  import { panels } from "../../ui/panels.svelte";
  import Strip from "../../ui/Strip.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { countingAid } from "./countingAid.svelte";
  import CountStrip from "./CountStrip.svelte";
  import { hints } from "./hints.svelte";
  import HintStrip from "./HintStrip.svelte";

  let read = $state("");
  const game = $derived(table.state);
  const aim = $derived(game?.version === 0 && read !== game.id ? game.challenge : null);
  const rules = $derived(game ? tableAndHouseRules(game.rules) : "");

  $effect(() => (settings.counting ? shortcut("k", () => panels.open("counting")) : undefined));
</script>

{#if hints.shown}
  <HintStrip hint={hints.shown} />
{:else if hints.waiting}
  <Strip><p>{t("hint.thinking")}</p></Strip>
{:else if aim}
  <Strip data-challenge={aim.kind} ondismiss={() => (read = game?.id ?? "")}>
    <p>
      {t("challenge-aim", {
        kind: aim.replay ? "replay" : aim.kind,
        score: aim.score_to_beat ?? "none",
      })}
    </p>
    {#if rules}<small data-house-rules>{rules}</small>{/if}
  </Strip>
{:else if settings.counting && countingAid.count && !countingAid.beside}
  <CountStrip count={countingAid.count} />
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    min-height: 36px;
  }
  p:has(+ small) {
    min-height: 0;
  }
  small {
    display: block;
    color: var(--gold);
    line-height: 1.1;
    text-wrap: wrap;
  }
  @media (width < 400px) {
    p {
      line-height: 1.1;
    }
  }
</style>
