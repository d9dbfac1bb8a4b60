<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import { answer, api } from "../../../api/client";
  import { isStaticSite } from "../../../api/site";
  import type { Level } from "../../../api/types";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { panels } from "../../../ui/panels.svelte";
  import Tabs from "../../../ui/Tabs.svelte";
  import { t } from "../../../ui/words/words.svelte";
  import Empty from "../parts/Empty.svelte";
  import Fetched from "../parts/Fetched.svelte";
  import LevelFilter from "../parts/LevelFilter.svelte";
  import Figures from "./Figures.svelte";
  import History from "./History.svelte";

  const TABS = ["figures", "history"] as const;

  let tab = $state<(typeof TABS)[number]>("figures");
  let level = $state<Level | "all" | "friends">("all");

  const tabs = $derived(TABS.map((value) => ({ value, label: t(`records.${value}`) })));
</script>

<Panel title={t("records")} size="wide" tall>
  <Tabs label={t("records")} {tabs} bind:value={tab}>
    {#if tab === "history"}
      <Fetched load={() => answer(api.GET("/api/history"))}>
        {#snippet children(firstPage)}<History {firstPage} />{/snippet}
      </Fetched>
    {:else}
      <LevelFilter friends={!isStaticSite} bind:value={level} />
      <Fetched load={() => answer(api.GET("/api/records"))}>
        {#snippet children(records)}
          {const shown = $derived(
            level === "all"
              ? records
              : level === "friends"
                ? records.friends
                : records.levels[level],
          )}
          {#if shown && (shown.hands || shown.given_up)}
            <Figures {shown} {records} {level} />
          {:else}
            <Empty icon={ChartLine} text={t("records-empty")} />
          {/if}
        {/snippet}
      </Fetched>
    {/if}
  </Tabs>
  <Button kind="quiet" icon={KeyRound} onclick={() => panels.open("data")}>
    {t("records-data")}
  </Button>
</Panel>
