/** The campaign is built in from the game's own packs, since a match's cards hold only the levels that it needs. */
import frontLawn from "../../../../../src/robotnight/games/sneak_in_the_grass/content/levels/1-front-lawn.json";
import flowerBeds from "../../../../../src/robotnight/games/sneak_in_the_grass/content/levels/2-flower-beds.json";
import wildMeadow from "../../../../../src/robotnight/games/sneak_in_the_grass/content/levels/3-wild-meadow.json";
import toolShed from "../../../../../src/robotnight/games/sneak_in_the_grass/content/levels/4-tool-shed.json";
import walledGarden from "../../../../../src/robotnight/games/sneak_in_the_grass/content/levels/5-walled-garden.json";

export const CHAPTERS: string[][] = [frontLawn, flowerBeds, wildMeadow, toolShed, walledGarden].map(({ levels }) =>
  levels.map(({ id }) => id),
);

export const CAMPAIGN = CHAPTERS.flat();

/** Returns a level's number, or 0 if it is from a pack. */
export function numberOf(level: string | null): number {
  return CAMPAIGN.indexOf(level ?? "") + 1;
}
