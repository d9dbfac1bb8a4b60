<script lang="ts">
  import FieldPanel from "../parts/FieldPanel.svelte";
  import { recover } from "./links";

  // People paste the whole link as often as the code.
  const submit = (text: string) => recover(text.replace(/.*#recover=/, "").trim());
</script>

<FieldPanel words="recover-code" autocapitalize="characters" {submit} />
