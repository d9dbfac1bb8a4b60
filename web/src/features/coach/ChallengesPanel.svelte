<!-- @component Plays a challenge from a pasted link. -->
<script lang="ts">
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { openChallenge } from "./links";
  import SingleHandNote from "./SingleHandNote.svelte";

  /** Why the link that opened the page could not be played. */
  let { problem = "" }: { problem?: string } = $props();
  let pasted = $state("");
  let opening = false;
  const id = $props.id();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (opening) return;
    opening = true;
    problem = "";
    await openChallenge(pasted).catch((error) => (problem = explain(error)));
    opening = false;
  }
</script>

<Panel title={t("challenges")} size="small">
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <form onsubmit={submit}>
    <h3><label for={id}>{t("challenges.paste")}</label></h3>
    <input {id} bind:value={pasted} autocomplete="off" autocapitalize="off" spellcheck="false" />
    <Button type="submit" disabled={!pasted.trim()}>{t("challenges.play-link")}</Button>
  </form>
  <SingleHandNote />
</Panel>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .problem {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--bad);
    font-weight: 700;
  }
</style>
