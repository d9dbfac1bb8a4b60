<script lang="ts">
  import Entries from "../../game/Entries.svelte";
  import MoreBelow from "../../ui/MoreBelow.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import { t } from "../../ui/words/words.svelte";
  import General from "./General.svelte";
  import Look from "./Look.svelte";
  import NextRules from "./NextRules.svelte";
  import Play from "./Play.svelte";
  import Preview from "./Preview.svelte";

  const PAGES = { look: Look, play: Play, general: General, rules: NextRules };
  type Tab = keyof typeof PAGES;

  let tab: Tab = $state("look");
  let pages = $state<HTMLElement>();
  const Page = $derived(PAGES[tab]);
  const tabs = $derived(
    (Object.keys(PAGES) as Tab[]).map((value) => ({ value, label: t(`settings.${value}`) })),
  );
</script>

<Panel title={t("settings")} size="wide" tall>
  <div class="layout" data-settings>
    <Preview />
    <div class="pages" bind:this={pages}>
      <Tabs label={t("settings")} {tabs} bind:value={tab}><Page /></Tabs>
    </div>
    <div class="edge"><MoreBelow of={pages} /></div>
    <div class="entries"><Entries under="settings" look="bar" /></div>
  </div>
</Panel>

<style>
  /* The preview stays in view, and the settings scroll below it or beside it. */
  .layout {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding-left: var(--pad);
  }
  .layout > :global([data-preview]) {
    margin-right: var(--pad);
  }
  .pages {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 14px;
    margin-left: -6px;
    padding: 0 var(--pad) var(--pad) 6px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scroll-padding-block: 64px 8px;
  }
  .pages,
  .edge {
    grid-area: 2 / 1;
  }
  .edge {
    position: relative;
    align-self: end;
    margin-right: 6px;
  }
  .entries {
    padding: 6px var(--pad) 10px 0;
  }
  @media (orientation: landscape) and (width >= 540px) {
    .layout {
      grid-template: minmax(0, 1fr) auto / minmax(0, 2fr) minmax(0, 3fr);
    }
    .pages,
    .edge {
      grid-area: 1 / 2 / 3;
    }
    .layout > :global([data-preview]) {
      margin-top: 4px;
    }
  }
</style>
