<script lang="ts">
  import Panel from "../../ui/Panel.svelte";
  import { panels } from "../../ui/panels.svelte";
  import NameForm from "./NameForm.svelte";

  interface Props {
    title: string;
    name: string;
    rename: (name: string) => Promise<unknown>;
  }
  let { title, name, rename }: Props = $props();

  async function submit(typed: string) {
    const own = panels.stack.at(-1);
    await rename(typed);
    if (panels.stack.at(-1) === own) panels.close();
  }
</script>

<Panel {title} size="small"><NameForm {name} {submit} /></Panel>
