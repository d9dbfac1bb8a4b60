<!-- @component Which skill the puzzles are of. -->
<script lang="ts">
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import { t } from "../../ui/words/words.svelte";
  import type { Skill, Solving } from "./solving.svelte";

  let { solving }: { solving: Solving } = $props();

  function choose(skill?: Skill) {
    solving.skill = skill;
    panels.close();
    void solving.load();
  }
</script>

<Panel title={t("puzzle-skills")} size="small">
  <div>
    <Button aria-pressed={!solving.skill} onclick={() => choose()}>{t("skill.all")}</Button>
    {#each solving.next?.skills ?? [] as { skill, left } (skill)}
      <Button
        aria-pressed={skill === solving.skill}
        data-skill={skill}
        onclick={() => choose(skill)}
      >
        {t(`skill.${skill}`)}
        <small>{t("puzzle-skills.left", { count: left })}</small>
      </Button>
    {/each}
    {#if solving.next}
      <p class="soft">
        {t("puzzle-skills.note", { count: (solving.solution ?? solving.next).solved })}
      </p>
    {/if}
  </div>
</Panel>

<style>
  div {
    display: grid;
    gap: 6px;
  }
  div > :global(button) {
    justify-content: space-between;
    text-align: start;
  }
  div > :global([aria-pressed="true"]) {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  small {
    flex: none;
    color: var(--text-soft);
  }
</style>
