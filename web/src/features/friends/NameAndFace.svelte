<!-- @component The player's name, and beside it their face, which a tap lets them change. -->
<script lang="ts">
  import { avatarOf } from "../../board/model/avatars";
  import { PLAYER } from "../../board/model/seats";
  import Portrait from "../../board/parts/Portrait.svelte";
  import Button from "../../ui/Button.svelte";
  import Choice from "../../ui/Choice.svelte";
  import { t } from "../../ui/words/words.svelte";
  import Field from "./Field.svelte";
  import type { SeatForm } from "./form.svelte";
  import { FACES } from "./me.svelte";

  interface Props {
    form: SeatForm;
    /** The faces are shown from the start. */
    open?: boolean;
    autofocus?: boolean;
  }
  let { form, open = false, autofocus = false }: Props = $props();

  const initial = $derived(form.name.trim() || "?");
  const options = $derived(
    [null, ...FACES].map((value) => ({ value, label: t(`friends-face.${value ?? "none"}`) })),
  );
</script>

<div class="both">
  <div class="name">
    <Field
      label={t("friends-name")}
      name="name"
      data-autofocus={autofocus || undefined}
      bind:value={() => form.name, (name) => Object.assign(form, { name })}
    />
    <Button aria-expanded={open} data-action="faces" onclick={() => (open = !open)}>
      <span aria-hidden="true">
        <Portrait seat={PLAYER} size={32} of={avatarOf(initial, form.face)} />
      </span>
      {t("friends-face")}
    </Button>
  </div>
  {#if open}
    <div class="faces">
      <Choice
        label={t("friends-face")}
        hideLabel
        {options}
        bind:value={() => form.face, (face) => Object.assign(form, { face })}
      >
        {#snippet option({ value })}
          <Portrait seat={PLAYER} size={42} of={avatarOf(initial, value)} />
        {/snippet}
      </Choice>
    </div>
  {/if}
</div>

<style>
  .both,
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .name {
    grid-auto-flow: column;
    align-items: end;
  }
  .name :global(input) {
    width: 100%;
    min-width: 0;
  }
  .name > :global(button) {
    padding-inline: 8px 12px;
  }
  .faces :global(.options) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(50px, 1fr));
  }
  .faces :global(.options label) {
    padding: 4px;
  }
</style>
