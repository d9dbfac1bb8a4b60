<!-- @component What the coach believes of one rival's cards. A guess has a dashed edge. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Moon from "@lucide/svelte/icons/moon";
  import X from "@lucide/svelte/icons/x";
  import Pip from "../cards/Pip.svelte";
  import { marksOf, sayMarks, type Belief } from "../model/beliefs";

  /** `held` are the rival's real cards, to set each guess against. */
  let { belief, name, held }: { belief: Belief; name: string; held?: string[] } = $props();

  const marks = $derived(marksOf(belief, held));
</script>

{#if marks.length}
  <span class="marks" role="img" aria-label={sayMarks(name, marks)} data-beliefs={belief.seat}>
    {#each marks as { about, certain, text, suits, right }, n (n)}
      <span
        class={[about, { guess: !certain, likely: about === "queen" && (belief.queen ?? 0) > 0.5 }]}
        data-belief={about}
        data-right={right}
      >
        {#if about === "queen"}<b>Q<Pip suit="S" /></b>{/if}
        {#if about === "moon"}<Moon size="1em" fill="currentColor" />{/if}
        <span>{text}</span>
        {#if suits.length}
          <span class="pips">
            {#each suits as suit (suit)}
              <span style:color="var(--suit-{suit})"><Pip {suit} /></span>
            {/each}{certain ? "" : "?"}
          </span>
        {/if}
        {#if right !== undefined}
          {const Sign = $derived(right ? Check : X)}
          <Sign size="1em" strokeWidth={4} color={right ? "#0b6b35" : "#b00020"} />
        {/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .marks {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: var(--beliefs-align, start);
    gap: 2px;
    min-width: 0;
    font-size: max(12px, var(--beliefs-size, 0.85em));
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
  }
  /* Each is tinted, so that it is not taken for a card that the seat has won. */
  .marks > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.2em;
    padding: 0 0.25em;
    border: 1px solid #10141a;
    border-radius: 0.6em;
    background: #dcecff;
    color: #10141a;
    forced-color-adjust: none;
  }
  .marks > .guess {
    border-style: dashed;
  }
  .marks > :is(.likely, .moon) {
    background: #ffe39b;
  }
  b,
  .pips,
  .pips > span {
    display: flex;
    align-items: center;
  }
  b {
    font-weight: 900;
  }
</style>
