<!-- @component A card face down, `width` pixels wide or else `--card-width`. -->
<script lang="ts">
  let { width }: { width?: number } = $props();
</script>

<span class="back" style:--card-width={width && `${width}px`} data-card-back></span>

<style>
  .back {
    --unit: calc(var(--card-width, 60px) / 100);
    --thread:
      rgb(255 255 255 / 0.3) 0 max(0.7px, calc(var(--unit) * 1.4)),
      transparent 0 max(4px, calc(var(--unit) * 10));
    display: inline-block;
    flex: none;
    width: calc(var(--unit) * 100);
    height: calc(var(--unit) * 140);
    border: max(1.5px, calc(var(--unit) * 5)) solid #fdfbf5;
    border-radius: calc(var(--unit) * 10);
    background:
      radial-gradient(
        circle closest-side,
        #fdfbf5 16%,
        var(--back) 19% 40%,
        #fdfbf5 43% 48%,
        transparent 51%
      ),
      repeating-linear-gradient(55deg, var(--thread)),
      repeating-linear-gradient(-55deg, var(--thread));
    background-color: var(--back);
    box-shadow:
      0 0 0 0.5px rgb(0 0 0 / 0.3),
      0 1px 3px rgb(0 0 0 / 0.35);
    vertical-align: top;
  }
</style>
