<script lang="ts">
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { unusualRules } from "../setup/ruleWords";
  import { table } from "../table.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";

  const game = $derived(table.state);
  const scene = $derived(table.stage.scene);
  const playing = $derived(scene.held.some(Boolean));
</script>

<Panel title={t("score-sheet")} size="small">
  {#if game}
    <ScoreSheet {game} shown={scene} points={playing ? scene.points : undefined} />
    <p>{t("game-goal", { target: game.rules.target })}</p>
    <ul>
      <li>{t(`level-${game.level}`)}</li>
      <li>{t(`standing-${game.standing}`)}</li>
      {#if game.helped}<li>{t("game-helped")}</li>{/if}
      {#each unusualRules(game.rules) as rule (rule)}<li>{rule}</li>{/each}
    </ul>
  {/if}
</Panel>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 2px 10px;
    border-radius: 1em;
    background: var(--raised);
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
