<!-- @component A place as a disc: gold, silver and bronze for the first three. -->
<script lang="ts">
  import { formatNumber } from "../../../ui/words/numbers";

  let { place }: { place: number | null } = $props();
</script>

<span data-place={place}>{formatNumber(place)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 2rem;
    height: 2rem;
    padding: 0 6px;
    border-radius: 1rem;
    background: var(--sunken);
    font-weight: 900;
  }
  [data-place="1"],
  [data-place="2"],
  [data-place="3"] {
    box-shadow: inset 0 1px 2px rgb(255 255 255 / 0.7);
    color: var(--on-gold);
  }
  [data-place="1"] {
    background: var(--gold);
  }
  [data-place="2"] {
    background: #ccd4de;
  }
  [data-place="3"] {
    background: #dc9c68;
  }
</style>
