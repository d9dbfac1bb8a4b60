<!-- @component The portraits of a side: one seat's, or two partners' in their colour. -->
<script lang="ts">
  import type { Position } from "../../api/types";
  import type { Avatar } from "../model/avatars";
  import { pairOf, sideOf } from "../model/seats";
  import Portrait from "./Portrait.svelte";

  interface Props {
    table: Pick<Position, "partners">;
    seat: number;
    avatarOf?: (seat: number) => Avatar;
  }
  let { table, seat, avatarOf }: Props = $props();
</script>

{#if table.partners}
  <span class="faces" data-pair={pairOf(table, seat)}>
    {#each sideOf(table, seat) as each (each)}<Portrait seat={each} of={avatarOf?.(each)} />{/each}
  </span>
{:else}
  <Portrait {seat} of={avatarOf?.(seat)} />
{/if}

<style>
  .faces {
    display: inline-flex;
    vertical-align: middle;
  }
  .faces > :global(:last-child) {
    margin-left: -0.15em;
  }
</style>
