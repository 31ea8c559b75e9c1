import { listOfNames, named } from "../../shell/wording";
import type { Board, Facing, LogEntry, Options, Role } from "./types";

/** What the crowd is called, by piece. Short, and easy to shout across a room. */
export const pieceNames = (
  "Bix Dot Fig Gus Hob Ink Jig Kip Lux Mop Nib Oat Pip Quo Rex Sal Tog Urn Vim Wig " +
  "Yam Zed Ash Bud Cob Dew Elm Fen Gum Hay Ivy Jam Koi Log Mud Nut Oak Pea Rye Sap " +
  "Tin Vat Wax Yew Zip Axe Bee Cub Dab Eel Fir Gem Hoe Jug Keg Lid Map Net Owl Pod"
).split(" ");

export const count = (amount: number, one: string, many = `${one}s`) => `${amount} ${amount === 1 ? one : many}`;

export const teams = { foxglove: "Foxglove", hemlock: "Hemlock" };
const sides: Record<Facing, string> = { north: "top", east: "right", south: "bottom", west: "left" };

/** Returns the game's terms. At school there are Spies who freeze, and a pointed finger instead of a ball. */
export function terms({ school }: Pick<Options, "school">) {
  const roles: Record<Role, string> = {
    robot: "Robot",
    human: "Human",
    officer: "Officer",
    assassin: school ? "Spy" : "Assassin",
  };
  return {
    roles,
    a: (role: Role) => `${/^[AO]/.test(roles[role]) ? "an" : "a"} ${roles[role]}`,
    assassins: school ? "Spies" : "Assassins",
    alive: school ? "unfrozen" : "alive",
    dead: school ? "frozen" : "dead",
    killed: school ? "froze" : "killed",
    kills: (amount: number) => count(amount, school ? "freeze" : "kill"),
    ball: school ? "try" : "ball",
    balls: (amount: number) => (school ? count(amount, "try", "tries") : count(amount, "ball")),
    throw: school ? "Point" : "Throw",
    throwAt: school ? "point at" : "throw at",
    hit: school ? "pointed out" : "hit",
    question: school ? "Are you frozen?" : "Are you alive?",
    well: school ? "No" : "Yes",
    unwell: school ? "Yes" : "No",
  };
}

function goal(role: Role, { options, alive_needed, cast }: Board): string {
  const say = terms(options);
  const toKill = cast.robots - alive_needed + 1;
  return {
    robot:
      options.mode === "race"
        ? `Follow your card exactly. Pretend to ${say.throwAt} people, but never do.`
        : "Follow your card exactly. If someone taps your wrist in a handshake, walk on as if nothing had happened.",
    human: "Be first over the line, but move like a Robot, or you may be sent back.",
    assassin: `Secretly ${options.school ? "freeze" : "kill"} Robots with a tap ${options.place === "ground" ? "on the wrist " : ""}as you shake hands. Your side needs ${say.kills(toKill)}.`,
    officer: `Find the ${count(cast.assassins, say.roles.assassin, say.assassins)}, and keep ${alive_needed} of the ${cast.robots} Robots ${say.alive}.`,
  }[role];
}

function happening({ kind, role }: LogEntry, options: Options, piece: string, by: string, friend?: string): string {
  const say = terms(options);
  const [it, actor] = [named(piece), named(by)];
  if (kind === "hit" && friend !== undefined) {
    return `${actor} ${say.hit} ${it}. It was ${named(friend)}${role ? `, ${say.a(role)}!` : "! Back to the start."}`;
  }
  return {
    corrected: `The host corrected ${it}’s report.`,
    throw: options.school ? `${actor} points at ${it}!` : `${actor} throws at ${it}!`,
    miss: options.school ? `${it} pointed, and got nobody.` : `${it} threw, and missed.`,
    hit: role
      ? `${actor} ${say.hit} ${it}, who was ${role === "robot" ? "only " : ""}${say.a(role)}!`
      : `${actor} ${say.hit} ${it}, who goes back to the start!`,
    yes: `“${say.question}” ${it} says “${say.well}”.`,
    no: `Found: ${it} is a ${say.dead} Robot!`,
    finish: `${it} is over the line!`,
  }[kind];
}

export const w = {
  goal,
  happening,
  title: ({ mode }: Options) =>
    `Undercover: ${{ race: "Race", "stealth-coop": "Stealth", "stealth-competitive": "Stealth in teams" }[mode]}`,
  aim(options: Options): string {
    const { assassins } = terms(options);
    const kill = options.school ? "freeze" : "kill";
    return {
      race:
        options.place === "ground"
          ? "Robots obey their cards. Humans try to cross the line first, unnoticed."
          : "Be first over the line, but move like a Robot, or you may be sent back.",
      "stealth-coop": `${assassins} secretly ${kill} Robots with a handshake. Officers must catch them.`,
      "stealth-competitive": `Two teams of ${assassins} race to ${kill} the most Robots. Officers must catch them.`,
    }[options.mode];
  },
  whatToPress: (role: Role, { school, keep_following }: Options) =>
    role === "officer"
      ? "Touch a tile to walk, or a robot to check its moves and question it."
      : `${keep_following ? "Follow walks for you" : "Press Follow for each move"}, like a Robot. ${
          role === "human"
            ? `Step or Run to get ahead. Touch a rival to ${school ? "point them out" : "throw"}.`
            : "Press Tap when it turns red."
        }`,
  alias: (name: string) => `posing as ${named(name)}`,
  ownThrows: (left: number, { school }: Options) => (school ? count(left, "try", "tries") : count(left, "throw")),
  youAre: (role: Role, options: Options) => `You are ${terms(options).a(role)}`,
  team: (team: keyof typeof teams) => `Team ${teams[team]}`,
  mates: (names: string[]) => `On your side: ${listOfNames(names)}.`,
  go: "Go!",
  heat: (heat: number, heats: number) => `Heat ${heat + 1} of ${heats}`,
  spree: (options: Options) =>
    `The Officers have no ${terms(options).ball} left. Nobody can catch the ${terms(options).assassins} now!`,
  atLarge: (amount: number, options: Options) =>
    `${count(amount, terms(options).roles.assassin, terms(options).assassins)} still hiding`,
  knownDead: (known: number, needed: number, options: Options) =>
    `${terms(options).assassins} need ${terms(options).kills(needed)}. ${known} found so far.`,
  throwsLeft: (left: number, options: Options) => `Officers have ${terms(options).balls(left)} left`,
  own: (name: string) => `${named(name)} (you)`,
  hiding: (humans: number, pieces: number) => `${count(humans, "Human")} among ${count(pieces - humans, "Robot")}`,
  toGo: (tiles: number) => `${count(tiles, "tile")} to go`,
  watching: "Watching",

  stage: {
    label: "The garden",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    findMe: "Find my piece",
    inspectNext: "Inspect the next piece",
    you: "YOU",
    hit: "Back!",
  },

  card: {
    all: "Cards",
    allTitle: "The cards in this game",
    allHint: "Every Robot holds one of these. Who holds which is secret.",
    tile: "Tile",
    turn: "Turn",
    steps: "Steps",
    move: (formula: string) =>
      `Steps = ${formula.replace(/\bn\b/g, "tile").replaceAll("-", "−").replaceAll("*", "×").replaceAll("/", "÷")}`,
    wait: (seconds: number) => `then wait ${seconds} s`,
    turnRule: (rule: string) => `turn ${rule.replace(/above|below/g, "if $&")}`,
    turnNames: { left: "left", right: "right", straight: "straight on", back: "round" },
    lastDigit: "Read the last digit of your tile.",
    shake: (reach: number) => `Shake hands with anyone within ${count(reach, "tile")}.`,
    zero: "If your card gives 0 steps, stay put, and make your next move exactly one step.",
    order: "After each move, turn as the tile that you are now on says. Then move by that tile.",
    edge: "Never step off. At the edge turn left on an odd tile, or right on an even one, and finish your move.",
  },

  pads: {
    follow: "Follow",
    patrol: "Patrol",
    stand: "Stand",
    step: "Step",
    run: "Run",
    feint: ({ school }: Options) => (school ? "Fake point" : "Fake throw"),
    tap: "Tap",
  },

  status: {
    following: "You follow your card, just like a Robot.",
    oneMove: "Press Follow for each move, to walk like a Robot.",
    offCard: "You aren’t moving like a Robot! Press Follow to blend in.",
    returning: (options: Options) => `You were ${terms(options).hit}! You walk back to the start.`,
    officer: "Touch a tile to walk there, or a robot to see its last moves.",
    tapNow: "You are shaking hands. Press Tap now!",
    dontTap: (name: string) => `Don’t tap! ${named(name)} is an Officer, and would know you by it.`,
    tappedAnOfficer: (name: string) => `${named(name)} is an Officer, felt your tap, and now knows you!`,
    tapReady: "Wait for a handshake, then press Tap.",
    tapped: (name: string) => `You tapped ${named(name)}.`,
    felt: (name: string, options: Options) => `${named(name)} tapped you, so they are ${terms(options).a("assassin")}!`,
    mustStray: "To tap again, first take a step that a Robot wouldn’t. Touch a tile.",
    tapIn: (seconds: number, mustStray: boolean) =>
      `You can tap again in ${seconds} s${mustStray ? ", if you first touch a tile to make a wrong step" : ""}.`,
    out: (options: Options) =>
      `${options.school ? "You are a judge now" : "You are out"}. Touch a robot that you suspect, and bet on it.`,
    otherHeat: (ahead: number | false) =>
      `${ahead ? `You race in heat ${ahead + 1}` : "Your heat is over"}. Touch a robot that you suspect, and bet on it.`,
    spectator: "Touch a robot to see its last moves. Which ones are really people?",
  },

  watcher: {
    job: (sought: Role, options: Options) =>
      `Who is ${terms(options).a(sought)}? Touch your suspect and bet, for 1 point.`,
    yours: (name: string, sought: Role, options: Options) =>
      `★ You bet that ${named(name)} is ${terms(options).a(sought)}. You can still move your bet.`,
    won: (name: string, role: Role, options: Options) =>
      `★ ${named(name)} is ${terms(options).a(role)}! Keep your bet, and the point is yours.`,
    lost: (name: string) => `${named(name)} was a Robot. Bet on someone else.`,
    placed: "★ Your bet",
  },

  inspect: {
    title: (name: string) => `${named(name)}’s last moves`,
    paused: "Moves can’t be read while the game is paused.",
    none: "No move finished yet.",
    how: "A real Robot obeys one card, so that card’s letter shows beside all three of its last moves.",
    fits: "Fits card",
    steps: (steps: number) => (steps ? count(steps, "step") : "stood still"),
    waited: (seconds: number) => `${seconds} s,`,
    fitsAloud: (letters: string) => (letters ? `Fits ${listOfNames([...letters])}` : "Fits no card"),
    mark: "Mark",
    marks: { suspect: "Suspect", cleared: "Robot" },
    ask: "Ask",
    bet: "Bet",
    unbet: "Cancel bet",
    close: "Done",
  },

  ground: {
    hold: "Hold to see your role",
    holdHint: "Your role shows here while you press. Shield the screen first.",
    youAreDead: (options: Options) => `You are ${terms(options).dead}. Walk on.`,
    youAreAlive: (options: Options) => `You are ${terms(options).alive}.`,
    tapHonour: (seconds: number) => `After a tap, count to ${seconds}, and take one step that your card doesn’t say.`,
    start: (tile: number, row: number, column: number, facing: Facing) =>
      `Start on the ${tile} in row ${row + 1}, column ${column + 1}, facing the ${sides[facing]} of the map.`,
    map: "A map of the garden",
    ready: "I’m on my tile",
    begin: "Start without the rest",
    waitingFor: (names: string[]) =>
      names.length > 4 ? `Waiting for ${names.length} players.` : `Waiting for ${listOfNames(names)}.`,
    startsIn: (seconds: number) => `Starting in ${seconds}…`,
    yourHeat: (heat: number) => `You race in heat ${heat + 1}.`,
    lineUp: "Who starts where",
    place: (row: number, column: number) => `row ${row + 1}, column ${column + 1}`,
    officers: "Officers",
    wait: "I’ve moved: time my wait",
    waiting: (seconds: number) => `Wait… ${seconds}`,
    handshake: "I shook hands",
    withWhom: "Whose hand did you shake?",
    wereYouTapped: (name: string) => `Did ${named(name)} tap your wrist?`,
    tapped: "I was tapped",
    notTapped: "No tap",
    noted: "Noted.",
    asked: "An Officer asked me",
    askedSure: (options: Options) => `Did an Officer ask you “${terms(options).question}”`,
    showAnswer: "Show my answer",
    threw: (options: Options) => (options.school ? "I pointed" : "I threw"),
    atWhom: (options: Options) => (options.school ? "Who did you point at?" : "Who did you hit?"),
    missed: (options: Options) => (options.school ? "Nobody" : "I missed"),
    hitSure: (name: string, options: Options) => `You ${terms(options).hit} ${named(name)}?`,
    missSure: (options: Options) => `Use up a ${terms(options).ball}?`,
    record: "Yes, record it",
    finished: "I’m over the line",
    finishSure: "Are you over the line?",
    goBack: (options: Options) =>
      options.school
        ? "You were pointed out. Turn round, and walk slowly to the start."
        : "You were hit. Walk slowly backwards to the start.",
    leave: (role: Role, said: boolean, options: Options) =>
      `Say “${said ? terms(options).unwell : `I am ${terms(options).a(role)}`}”, and walk slowly ${options.school ? "" : "backwards "}off the garden.`,
    judge: (options: Options) =>
      options.school
        ? "You are a judge: watch for fair play, and pick up to three who you think aren’t Robots."
        : "Watch the others, and bet on up to three who you think aren’t Robots.",
    log: "What has happened",
    officer: (options: Options) =>
      `You are an Officer, and all know it. Walk as you like. Ask anyone within ${count(options.reach, "tile")} “${terms(options).question}”, and ${terms(options).throwAt} those whose moves fit none of these cards.`,
    quiet: "Nothing yet.",
  },
};
