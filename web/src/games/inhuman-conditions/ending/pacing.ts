import type { Beat } from "../../../shell/show/beats";

const SECONDS = 18.5;

/**
 * Returns an ending of one fixed length, in which the truth takes whatever time the build-up leaves. The shell squeezes
 * an ending as a whole, so otherwise the pace of the build-up would betray how much there is to tell.
 */
export function ending(buildUp: Beat[], truth: Beat[]): Beat[] {
  const length = (beats: Beat[]) => beats.reduce((sum, { seconds }) => sum + seconds, 0);
  const stretch = (SECONDS - length(buildUp)) / length(truth);
  return [...buildUp, ...truth.map((beat) => ({ ...beat, seconds: beat.seconds * stretch }))];
}
