<!-- @component Asks for a save's name, and shows why one is refused. Enter submits it. -->
<script lang="ts">
  import { explain } from "../../api/refusal";
  import Button from "../../ui/Button.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { SAVE_NAME_LENGTH } from "./names";

  interface Props {
    name: string;
    submit: (name: string) => Promise<unknown>;
  }
  let { name = $bindable(), submit }: Props = $props();
  const id = $props.id();

  let waiting = false;
  let failure = $state("");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (waiting) return;
    waiting = true;
    failure = await submit(name).then(() => "", explain);
    waiting = false;
  }
</script>

<form {onsubmit}>
  <label class="unseen" for={id}>{t("save-name")}</label>
  <!-- On a phone, focus would raise the keyboard over a name that is most often kept. -->
  <input
    {id}
    type="text"
    maxlength={SAVE_NAME_LENGTH}
    autocomplete="off"
    enterkeyhint="done"
    aria-invalid={Boolean(failure)}
    data-autofocus={matchMedia("(hover: hover)").matches || undefined}
    onfocus={(event) => event.currentTarget.select()}
    bind:value={name}
  />
  <Button type="submit" kind="primary" data-action="save">{t("save")}</Button>
  {#if failure}<p role="alert">{failure}</p>{/if}
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  p {
    width: 100%;
    font-weight: 700;
  }
  input {
    flex: 100 1 9rem;
    width: 0;
  }
  form > :global(button) {
    flex: 1 1 auto;
  }
  p {
    color: var(--bad);
  }
</style>
