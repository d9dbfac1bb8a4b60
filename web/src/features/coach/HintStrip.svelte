<!-- @component A hint: the advised cards and why, with the ways to its options and its evidence. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import ScanEye from "@lucide/svelte/icons/scan-eye";
  import { onDestroy } from "svelte";
  import { legendOf, marksOf } from "../../board/model/beliefs";
  import { table } from "../../game/table";
  import Button from "../../ui/Button.svelte";
  import { panels } from "../../ui/panels.svelte";
  import Shortened from "../../ui/Shortened.svelte";
  import Strip from "../../ui/Strip.svelte";
  import Tool from "../../ui/Tool.svelte";
  import { t } from "../../ui/words/words.svelte";
  import { beliefs } from "./beliefs.svelte";
  import CardRow from "./CardRow.svelte";
  import { hints } from "./hints.svelte";
  import type { Hint } from "./routes";
  import { findOption } from "./shortlist";
  import { beliefWords, explanation, sentences, theCard } from "./wording";

  let { hint }: { hint: Hint } = $props();

  const passing = $derived(table.state?.phase === "pass");
  const words = $derived(beliefWords(table.state));
  /** With a hint in view, lifting another card asks "why not this one?". */
  const lifted = $derived(findOption(hint.options.slice(1), table.selected));
  const legend = $derived.by(() => {
    const marks = beliefs.shown?.flatMap((one) => marksOf(one));
    if (!marks || lifted) return "";
    return legendOf(marks) || t(`${words}.nothing`);
  });

  let optionsOpen = false;

  async function openOptions() {
    optionsOpen = true;
    await panels.open("options", { hint, played: lifted?.cards });
    optionsOpen = false;
  }

  function dismiss() {
    beliefs.hide();
    hints.dismiss();
  }

  // A friends' clock can move for the player, and the options would then be of other cards.
  onDestroy(() => optionsOpen && panels.beside && panels.close());
</script>

<Strip data-hint={hint.reason}>
  <button
    type="button"
    class={["advice", { legend }]}
    title={t("options")}
    aria-haspopup="dialog"
    data-action="options"
    onclick={openOptions}
  >
    <Shortened
      text={legend || (lifted ? sentences(lifted.why) : explanation(hint))}
      gist={legend ? undefined : ""}
      opens={legend ? "" : t("hint.more")}
    >
      <span class="cards"><CardRow cards={hint.cards} /></span>
      {#if lifted}
        <b data-asked={lifted.cards.join(" ")}>
          {passing
            ? t("hint.asked-pass")
            : t("hint.asked", { card: theCard(lifted.cards[0] ?? "") })}
        </b>
      {/if}
    </Shortened>
  </button>
  {#snippet actions()}
    <div class={["actions", { stacked: !legend }]}>
      {#if !passing}
        <Tool
          icon={ScanEye}
          label={t(words)}
          title="{t(`${words}.about`)} (B)"
          aria-keyshortcuts="b"
          aria-pressed={beliefs.wanted}
          aria-busy={beliefs.wanted && !beliefs.shown}
          data-action="beliefs"
          onclick={() => beliefs.toggle()}
        />
      {/if}
      <Button kind="quiet" icon={X} aria-label={t("dismiss")} onclick={dismiss} />
    </div>
  {/snippet}
</Strip>

<style>
  .advice {
    width: 100%;
    min-height: 44px;
    line-height: 1.12;
    text-align: start;
  }
  .advice > :global(*) {
    display: flow-root;
  }
  .cards {
    --small-card: 1.55em;
    display: flex;
    float: left;
    margin-right: 0.45em;
  }
  b {
    color: var(--gold);
    font-weight: 900;
  }
  .legend {
    font-size: max(12px, 0.9em);
  }
  .actions {
    display: flex;
    flex: none;
    align-items: center;
    margin-left: -8px;
  }
  .actions > :global([aria-pressed="true"]) {
    background: var(--gold-soft);
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .actions > :global([aria-busy="true"]) {
    opacity: 0.6;
  }
  @media (width < 540px) and (height >= 540px) {
    .stacked {
      flex-direction: column-reverse;
    }
    :global(:root:not([data-text-size="huge"])) .advice {
      --advice-lines: 6;
    }
  }
  /* A reason has 40 words at most, and these lines hold them whole. */
  @media (width < 540px) and (height >= 600px) {
    :global(:root:not([data-text-size="large"], [data-text-size="huge"])) .advice {
      --advice-lines: 8;
    }
  }
  @media (width >= 540px) and (height >= 350px) {
    :global(:root:not([data-text-size="large"], [data-text-size="huge"])) .advice {
      --advice-lines: 4;
    }
  }
</style>
