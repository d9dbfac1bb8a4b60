<script lang="ts">
  import CardBack from "../../board/cards/CardBack.svelte";
  import { SUITS } from "../../board/cards/cards";
  import Pip from "../../board/cards/Pip.svelte";
  import Pick from "./Pick.svelte";
</script>

<Pick name="cardSize" />
<Pick name="textSize" />
<Pick name="felt">
  {#snippet swatch({ value })}<span class="felt" data-felt={value}></span>{/snippet}
</Pick>
<Pick name="back">
  {#snippet swatch({ value })}
    <span class="back" data-back={value}><CardBack width={28} /></span>
  {/snippet}
</Pick>
<Pick name="deck">
  {#snippet swatch({ value, label })}
    <span class="deck" data-deck={value}>
      {#each SUITS as suit (suit)}
        <span style:color="var(--suit-{suit})"><Pip {suit} /></span>
      {/each}
    </span>
    {label}
  {/snippet}
</Pick>
<Pick name="faces" />
<Pick name="sort" />

<style>
  .felt {
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: radial-gradient(circle, rgb(255 255 220 / 0.16), transparent) var(--felt);
    box-shadow: inset 0 0 0 1.5px rgb(255 255 255 / 0.55);
  }
  .back {
    display: flex;
  }
  .deck {
    display: flex;
    gap: 2px;
    margin-block: 3px;
    padding: 4px 5px;
    border-radius: 6px;
    background: #fff;
    font-size: 14px;
    line-height: 1;
  }
</style>
