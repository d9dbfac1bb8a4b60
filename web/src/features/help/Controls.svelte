<script lang="ts">
  import { isStaticSite } from "../../api/site";
  import { settings } from "../../settings/settings.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Topic from "./Topic.svelte";

  const KEYS = $derived({
    cards: ["←", "→"],
    legal: ["↑", "↓"],
    choose: [t("help-keys.enter")],
    proceed: ["P"],
    finish: ["F"],
    hint: ["H"],
    rivals: ["B"],
    undo: ["U"],
    last: ["L"],
    sheet: ["S"],
    count: ["K"],
    ...(isStaticSite ? {} : { phrases: ["E"] }),
    menu: ["M"],
    close: ["Esc"],
  });
  const SPOKEN = { trick: ["T"], score: ["R"], hand: ["C"] };
</script>

{#snippet keys(all: Record<string, string[]>)}
  <dl>
    {#each Object.entries(all) as [does, caps] (does)}
      <div>
        <dt>
          {#each caps as cap (cap)}<kbd>{cap}</kbd>{/each}
        </dt>
        <dd>{t(`help-keys.${does}`)}</dd>
      </div>
    {/each}
  </dl>
{/snippet}

<Topic id="help-touch" args={{ taps: settings.oneTap ? 1 : 2 }} />
<Topic id="help-table" />
<Topic id="help-tools" />
<h3>{t("help-keys")}</h3>
{@render keys(KEYS)}
<Topic id="help-reader" />
{@render keys(SPOKEN)}

<style>
  h3 {
    margin-bottom: -8px;
    font-size: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 8px 20px;
    margin: 0 0 6px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  dt {
    display: flex;
    flex: none;
    justify-content: flex-end;
    gap: 3px;
    width: 3.6em;
  }
  dd {
    min-width: 0;
    margin: 0;
    line-height: 1.2;
  }
  kbd {
    min-width: 1.9em;
    padding: 0.15em 0.4em;
    border-radius: 6px;
    background: rgb(255 255 255 / 0.14);
    box-shadow: 0 2px rgb(0 0 0 / 0.5);
    font: 800 0.875em / 1.5 var(--font);
    text-align: center;
  }
</style>
