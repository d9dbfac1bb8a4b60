<script lang="ts">
  import Entries from "../../game/Entries.svelte";
  import Panel from "../../ui/Panel.svelte";
  import Tabs from "../../ui/Tabs.svelte";
  import { t } from "../../ui/words/words.svelte";
  import About from "./About.svelte";
  import Controls from "./Controls.svelte";
  import HowToPlay from "./HowToPlay.svelte";
  import Strategy from "./Strategy.svelte";

  const PAGES = { rules: HowToPlay, strategy: Strategy, controls: Controls, about: About };
  type Tab = keyof typeof PAGES;

  let { tab = "rules" }: { tab?: Tab } = $props();

  const Page = $derived(PAGES[tab]);
  const tabs = $derived(
    (Object.keys(PAGES) as Tab[]).map((value) => ({ value, label: t(`help.${value}`) })),
  );
</script>

<Panel title={t("help")} size="wide" tall>
  <Tabs label={t("help")} {tabs} bind:value={tab}><Page /></Tabs>
  <Entries under="help" />
</Panel>
