import type { Mask } from "./masks";

/** Each is what anyone would call it at first sight, so that it can be shouted across a room. */
export const maskNames: Record<Mask, string> = {
  bunny: "Bunny",
  frog: "Frog",
  crab: "Crab",
  ghost: "Ghost",
  star: "Star",
  cactus: "Cactus",
  panda: "Panda",
  teapot: "Teapot",
  fox: "Fox",
  mushroom: "Mushroom",
  owl: "Owl",
  rocket: "Rocket",
  mouse: "Mouse",
  wizard: "Wizard",
  fish: "Fish",
  king: "King",
  heart: "Heart",
  cow: "Cow",
  moon: "Moon",
  carrot: "Carrot",
  duck: "Duck",
  cloud: "Cloud",
  lion: "Lion",
  toaster: "Toaster",
};
