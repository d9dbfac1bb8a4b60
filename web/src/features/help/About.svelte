<script lang="ts">
  import { isStaticSite } from "../../api/site";
  import mark from "../../ui/styles/mark.svg";
  import { t } from "../../ui/words/words.svelte";
  import Topic from "./Topic.svelte";

  /** As in CREDITS.md: whose work it is, and its licence. */
  const CREDITS = {
    cards: ["Adrian Kennard", "CC0"],
    portraits: ["Open Peeps, Pablo Stanley", "CC0"],
    typeface: ["Nunito, The Nunito Project Authors", "SIL OFL 1.1"],
    icons: ["Lucide", "ISC, MIT"],
    page: ["Svelte, Fluent, openapi-fetch, noble-hashes, Comlink", "MIT, Apache 2.0"],
    offline: ["Pyodide, Python, cattrs, attrs, idb", "MPL 2.0, PSF, MIT, ISC"],
  };
</script>

<div class="brand felt">
  <p class="wordmark"><img src={mark} alt="" />Corazones</p>
  <p>{t("help-about")}</p>
</div>
<Topic id="help-fair" />
<Topic id="help-standings" args={{ ranking: String(!isStaticSite) }} />
<section data-credits>
  <h3>{t("help-credits")}</h3>
  <dl>
    {#each Object.entries(CREDITS) as [what, [who, licence]] (what)}
      <div>
        <dt class="soft">{t(`help-credits.${what}`)}</dt>
        <dd><b>{who}</b> <span class="soft">({licence})</span></dd>
      </div>
    {/each}
  </dl>
  <a href="licences.txt" target="_blank">{t("help-credits.licences")}</a>
</section>

<style>
  .brand {
    padding: 16px;
    border-radius: 14px;
    box-shadow: inset 0 0 0 1px var(--line);
    text-align: center;
  }
  .wordmark {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font-size: 30px;
  }
  img {
    width: 1.5em;
    height: 1.5em;
  }
  h3 {
    font-size: 1.1rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 10px 20px;
    margin: 6px 0;
  }
  dd {
    margin: 0;
  }
  a {
    display: inline-flex;
    align-items: center;
    min-height: var(--target);
    font-weight: 700;
  }
</style>
