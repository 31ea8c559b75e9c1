/** The words for building a robot. A part's name is for screen readers. */
import { named } from "../wording";
import type { Look, Part } from "./parts";

const choices: { [P in Part]: Record<Look[P], string> } = {
  colour: {
    red: "Red",
    orange: "Orange",
    yellow: "Yellow",
    lime: "Lime",
    green: "Green",
    aqua: "Aqua",
    blue: "Blue",
    purple: "Purple",
    pink: "Pink",
    cream: "Cream",
  },
  head: { box: "Box", ball: "Ball", dome: "Dome", telly: "Television", nut: "Hexagon", cat: "Cat" },
  face: {
    bright: "Big eyes",
    screen: "Screen",
    cyclops: "One eye",
    shades: "Sunglasses",
    goofy: "Big teeth",
    lashes: "Eyelashes",
    moustache: "Moustache",
    monster: "Three eyes",
  },
  hat: {
    none: "No hat",
    aerial: "Aerial",
    party: "Party hat",
    top: "Top hat",
    propeller: "Propeller",
    bow: "Bow",
    sprout: "Leaves",
    cowboy: "Cowboy hat",
    viking: "Horned helmet",
    bobble: "Bobble hat",
  },
};

export const words = {
  title: (guest?: string) => (guest === undefined ? "Your robot" : `${named(guest)}’s robot`),
  change: (guest?: string) => (guest === undefined ? "Change your robot" : `Change ${named(guest)}’s robot`),
  tapToChange: "Tap your robot to change it",
  part: "What to change",
  parts: { colour: "Colour", head: "Head", face: "Face", hat: "Hat" },
  choices,
  random: "Surprise me",
};
