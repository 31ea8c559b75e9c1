/** The words that a room needs before it has an evening. */
import { atSchool } from "../wording";

export const words = {
  get plan() {
    return atSchool("Plan today’s games", "Plan our evening");
  },
  howLong: "How long do you have?",
  pitch:
    "You get easy rounds first, and the plan changes to suit whoever joins. Points add up, and it ends with a podium.",
  fromNow: "The rounds still to come are planned afresh. Everyone keeps their points.",
  length: (minutes: number) =>
    minutes < 60 ? `${minutes} minutes` : minutes === 60 ? "1 hour" : `${minutes / 60} hours`.replace(".5", "½"),
};
