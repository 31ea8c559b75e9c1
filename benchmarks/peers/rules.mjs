// A Standard game of The Runaway Robot for four, for the peers' servers. A test holds its views to the Python ones.
import { readFileSync } from "node:fs";

const NUMBERS = Array.from({ length: 20 }, (_, index) => index + 1);
const ROWS = [3, 3, 2, 2];
const HANDS = [3, 2, 2, 2];
export const SEATS = [0, 1, 2, 3];

const FACES = new URL("../../src/robotnight/games/runaway_robot/content/faces.json", import.meta.url);
const FACTS = {
  colour: ({ colours }, n) => colours.includes(["blue", "red", "yellow", "green"][n % 4]),
  shape: ({ shapes }, n) => shapes.includes(["hexagon", "circle", "triangle", "square", "pentagon"][n % 5]),
  range: ({ low, high }, n) => low <= n && n <= high,
  divisible: ({ by }, n) => n % by === 0,
};
const ANSWERS = [];
for (const { helper, answers } of JSON.parse(readFileSync(FACES)).faces) {
  const holds = (fact, n) => FACTS[fact.type](fact, n) !== !!fact.negated;
  ANSWERS[helper] = answers.map((facts) => NUMBERS.filter((n) => facts.every((fact) => holds(fact, n))));
}

const bits = (numbers) => numbers.reduce((set, n) => set | (1 << n), 0);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const EVERY_TILE = bits(NUMBERS);

export function shuffledDeal() {
  const deck = [...NUMBERS];
  const draw = () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0];
  const group = (size) => ascending(Array.from({ length: size }, draw));
  return { runaway: draw(), rows: ROWS.map(group), hands: HANDS.map(group) };
}

export function setUp(deal = shuffledDeal()) {
  return {
    runaway: deal.runaway,
    dealt: SEATS.map((seat) => bits([...deal.rows[seat], ...deal.hands[seat]])),
    rows: deal.rows.map((row) => row.map((number) => ({ number, faceUp: false, clues: [], fits: EVERY_TILE }))),
    hands: deal.hands.map((hand) => [...hand]),
    phase: "placing",
    turn: 0,
    flippable: [],
    shown: 0,
    laidOut: [],
    log: [],
    guesses: SEATS.map(() => null),
  };
}

/** Changes the state and gives true, or gives false for an illegal action. */
export function apply(state, by, { type, helper, seat, slot, number }) {
  if (type === "guess") {
    if (state.phase !== "guessing" || state.guesses[by] !== null || !NUMBERS.includes(number)) return false;
    state.guesses[by] = number;
    if (!state.guesses.includes(null)) state.phase = "over";
    return true;
  }
  const robot = state.rows[seat]?.[slot];
  if (state.phase !== "placing" || !robot || robot.faceUp) return false;
  if (type === "place" && by === state.turn && state.hands[by].includes(helper)) {
    const allows = ANSWERS[helper].find((answer) => answer.includes(robot.number));
    robot.clues.push({ helper, allows });
    robot.fits &= bits(allows);
    state.hands[by] = state.hands[by].filter((held) => held !== helper);
    state.shown |= 1 << helper;
    state.turn = (by + 1) % SEATS.length;
    state.log.push({ type: "placed", by, seat, slot, helper });
    state.flippable = pinned(state);
  } else if (type === "flip" && state.flippable.some((spot) => spot.seat === seat && spot.slot === slot)) {
    robot.faceUp = true;
    state.shown |= 1 << robot.number;
    state.log.push({ type: "flipped", by, seat, slot, number: robot.number });
    state.flippable = state.flippable.filter((spot) => spot.seat !== seat || spot.slot !== slot);
  } else return false;
  if (!state.hands[state.turn].length || !faceDown(state).length) {
    state.laidOut = ascending(state.hands.flat());
    state.shown |= bits(state.laidOut);
    state.hands = SEATS.map(() => []);
    state.phase = "guessing";
  }
  return true;
}

/** What our own server's `state` frame has of the game. */
export function seenBy(state, seat) {
  const { phase, guesses, runaway } = state;
  const caught = guesses.filter((guess) => guess === runaway).length >= 2;
  const outcome = caught
    ? { winners: SEATS, side: "players", reason: "caught" }
    : { winners: [], side: "runaway", reason: "escaped" };
  return {
    view: view(state, seat),
    legal: legal(state, seat),
    to_act: phase === "placing" ? [state.turn] : SEATS.filter((each) => guesses[each] === null),
    outcome: phase === "over" ? outcome : null,
  };
}

function view(state, seat) {
  const { phase, hands, guesses } = state;
  const over = phase === "over";
  const seen = state.shown | state.dealt[seat];
  const slotOf = ({ number, faceUp, clues }, owner) => ({
    number: over || faceUp || owner === seat ? number : null,
    face_up: faceUp,
    clues,
  });
  return {
    seat,
    mode: "standard",
    needed: 2,
    phase,
    turn: phase === "placing" ? state.turn : null,
    hand: hands[seat],
    hand_answers: hands[seat].map((helper) => ANSWERS[helper]),
    hand_sizes: hands.map((hand) => hand.length),
    rows: state.rows.map((row, owner) => row.map((robot) => slotOf(robot, owner))),
    laid_out: state.laidOut,
    seen: NUMBERS.filter((n) => (seen >> n) & 1),
    log: state.log,
    guess: guesses[seat],
    hints: null,
    reveal: over ? { runaway: state.runaway, guesses, hands } : null,
  };
}

function legal(state, by) {
  if (state.phase !== "placing") {
    return state.guesses[by] === null ? NUMBERS.map((number) => ({ type: "guess", number })) : [];
  }
  const actions = [];
  if (by === state.turn) {
    const spots = faceDown(state);
    for (const helper of state.hands[by]) for (const { seat, slot } of spots) actions.push({ type: "place", helper, seat, slot });
  }
  for (const { seat, slot } of state.flippable) actions.push({ type: "flip", seat, slot });
  return actions;
}

function faceDown(state) {
  const spots = [];
  for (const seat of SEATS) {
    for (let slot = 0; slot < ROWS[seat]; slot++) if (!state.rows[seat][slot].faceUp) spots.push({ seat, slot });
  }
  return spots;
}

// A position says how full each row is. A step fills one more slot, and the steps are in order of position.
const POSITIONS = ROWS.reduce((count, size) => count * (size + 1), 1);
const STEPS = [];
for (let from = 0; from < POSITIONS; from++) {
  let stride = 1;
  for (const seat of SEATS) {
    const slot = Math.floor(from / stride) % (ROWS[seat] + 1);
    if (slot < ROWS[seat]) STEPS.push({ from, to: from + stride, seat, slot });
    stride *= ROWS[seat] + 1;
  }
}
const after = new Int32Array(POSITIONS);
const before = new Int32Array(POSITIONS);

/** The face-down robots that the public facts leave one number. */
function pinned(state) {
  const allowed = state.rows.map((row) => row.map((it) => (it.faceUp ? 1 << it.number : it.fits & ~state.shown)));
  after.fill(0)[0] = before.fill(0)[POSITIONS - 1] = EVERY_TILE;
  for (const { from, to, seat, slot } of STEPS) {
    const tiles = allowed[seat][slot] & after[from];
    after[to] |= -((tiles & -tiles) << 1);
  }
  const possible = ROWS.map((size) => Array(size).fill(0));
  for (let index = STEPS.length - 1; index >= 0; index--) {
    const { from, to, seat, slot } = STEPS[index];
    const tiles = allowed[seat][slot] & before[to];
    if (tiles) before[from] |= (1 << (31 - Math.clz32(tiles))) - 1;
    possible[seat][slot] |= tiles & after[from];
  }
  return faceDown(state).filter(({ seat, slot }) => possible[seat][slot] === 1 << state.rows[seat][slot].number);
}
