/** Thirty people clapping should sound like some clapping, and not thirty times as loud. */

const REMEMBERED_SECONDS = 1;
const LEAST_APART = 0.05;
const MOST_OF_ONE = 8;
const MOST_IN_ALL = 20;

export class Repeats {
  private recent: { sound: string; at: number }[] = [];

  /** Returns the gain at which to play a sound now, which is 0 if there has been enough. An `important` one jumps the queue. */
  admit(sound: string, now: number, important: boolean): number {
    this.recent = this.recent.filter(({ at }) => now - at < REMEMBERED_SECONDS);
    const same = this.recent.filter((each) => each.sound === sound);
    const enough = same.length >= MOST_OF_ONE || (!important && this.recent.length >= MOST_IN_ALL);
    if (enough || same.some(({ at }) => now - at < LEAST_APART)) return 0;
    this.recent.push({ sound, at: now });
    return 1 / Math.sqrt(1 + same.length / 3);
  }
}
