import Confirm from "./Confirm.svelte";
import { panels } from "./panels.svelte";

export interface Question {
  title: string;
  text: string;
  /** Something to write down, shown large. */
  code?: string;
  /** The words on the button that agrees. */
  action: string;
  danger?: boolean;
  /** It is about a move that is advised against: the cards stay in view, and Cancel is in gold. */
  againstMove?: boolean;
}

/** Asks first. Cancel, Escape and Back all mean no. */
export async function confirm(question: Question): Promise<boolean> {
  let agreed = false;
  const agree = () => {
    if (!agreed) panels.close();
    agreed = true;
  };
  await panels.show(Confirm, { ...question, agree });
  return agreed;
}
