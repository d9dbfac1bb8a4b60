<!-- @component A panel that asks for one line of text, and says why if it is refused. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { explain } from "../../../api/refusal";
  import Button from "../../../ui/Button.svelte";
  import Panel from "../../../ui/Panel.svelte";
  import { t } from "../../../ui/words/words.svelte";

  interface Props {
    /** A message with the attributes `text`, `label` and `action`. */
    words: string;
    value?: string;
    autocapitalize?: HTMLInputAttributes["autocapitalize"];
    submit: (value: string) => Promise<void>;
    /** More to read before agreeing, after the text. */
    terms?: Snippet;
    /** Other buttons. */
    children?: Snippet;
  }
  let { words, value = "", autocapitalize, submit, terms, children }: Props = $props();
  const id = $props.id();

  let problem = $state("");
  let busy = false;

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ""];
    await submit(value).catch((error: unknown) => (problem = explain(error)));
    busy = false;
  }
</script>

<Panel title={t(words)} size={terms ? "normal" : "small"}>
  <p>{t(`${words}.text`)}</p>
  {@render terms?.()}
  <form {id} onsubmit={send}>
    <label for="{id}-field">{t(`${words}.label`)}</label>
    <input
      id="{id}-field"
      bind:value
      {autocapitalize}
      autocomplete="off"
      spellcheck="false"
      maxlength="200"
      aria-invalid={problem !== ""}
      aria-describedby="{id}-problem"
      data-autofocus
    />
    <p id="{id}-problem" role="alert">{problem}</p>
  </form>
  {#snippet footer()}
    {@render children?.()}
    <Button kind="primary" type="submit" form={id}>{t(`${words}.action`)}</Button>
  {/snippet}
</Panel>

<style>
  form {
    display: grid;
    gap: 6px;
  }
  label {
    font-weight: 700;
  }
  [role="alert"] {
    color: var(--bad);
  }
</style>
