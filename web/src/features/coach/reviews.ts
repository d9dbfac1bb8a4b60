/**
 * A review is asked for one decision at a time, and only while something shows it. So a move never
 * waits behind more than the one decision that is being judged.
 */
import { coach, type Review, type ReviewProgress } from "./routes";

/** By hand, the request that is on its way, or the one that brought the complete review. */
const requests = new Map<string, Promise<ReviewProgress>>();

function nextStep(id: string, hand: number): Promise<ReviewProgress> {
  const key = `${id} ${hand}`;
  let request = requests.get(key);
  if (!request) {
    requests.set(key, (request = coach.progress(id, hand)));
    const forget = () => requests.delete(key);
    request.then(({ review }) => review ?? forget(), forget);
  }
  return request;
}

/** Once `signal` is aborted it asks for no more, and rejects. The host keeps what is done. */
export async function followReview(
  id: string,
  hand: number,
  signal: AbortSignal,
  onProgress: (progress: ReviewProgress) => void,
): Promise<Review> {
  for (;;) {
    signal.throwIfAborted();
    const progress = await nextStep(id, hand);
    signal.throwIfAborted();
    onProgress(progress);
    if (progress.review) return progress.review;
  }
}

/** From 0 to 1. The last step, which adds par, counts as one more decision. */
export const shareDone = ({ done, total, review }: ReviewProgress) =>
  review ? 1 : done / (total + 1);
