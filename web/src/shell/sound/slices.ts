/** Making a sound can take a weak TV longer than a frame, so it is done a little at a time. */

/** Work that yields wherever it may be interrupted. */
export type Work<T> = Generator<void, T>;

const SLICE_MS = 3;

/** Each job takes one step, and returns whether it has finished. */
const jobs: (() => boolean | undefined)[] = [];

export function atOnce<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does the work between frames. What is wanted "now" goes before whatever else is waiting. */
export function inSlices<T>(work: Work<T>, wanted: "now" | "soon"): Promise<T> {
  // A hidden tab has no frames to keep up, and its timers run once a second at best.
  if (document.hidden) return Promise.resolve(atOnce(work));
  return new Promise((resolve) => {
    if (!jobs.length) setTimeout(slice);
    jobs[wanted === "now" ? "unshift" : "push"](() => {
      const step = work.next();
      if (step.done) resolve(step.value);
      return step.done;
    });
  });
}

function slice(): void {
  const end = performance.now() + SLICE_MS;
  try {
    while (jobs.length && performance.now() < end) {
      // A job that throws is gone from the list, and so can't hold up the others.
      const job = jobs.shift();
      if (job && !job()) jobs.unshift(job);
    }
  } finally {
    if (jobs.length) setTimeout(slice);
  }
}
