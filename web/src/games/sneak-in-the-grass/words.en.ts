import { lastOf } from "../../shell/lists";
import { listOf, listOfNames, named, percent } from "../../shell/wording";
import { roundIn } from "./calls";
import type { Event, Move, Outlook, Purpose, Robot, Spot, View } from "./types";

export const SUITS: Record<string, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };
const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const RANK_NAMES: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };
export const TERRAIN: Record<string, string> = { ".": "open ground", '"': "grass", "#": "a wall" };

/** For each terrain, this has what it is called alone, and after something that lies on it. */
const GROUND: Record<string, [string, string]> = {
  ".": ["Mown lawn", ""],
  '"': ["Tall grass: slow, but good cover", ", in tall grass"],
  "#": ["A wall: a climb takes both moves", ", on a wall"],
};

export const rounds = (count: number) => `${count} ${count === 1 ? "round" : "rounds"}`;
const mower = (robot: number) => `Mower ${robot + 1}`;

/** Returns a chance in percent. One that is neither nothing nor certain never rounds to either. */
const chance = (share: number) =>
  share > 0 && share < 1 ? percent(Math.min(0.99, Math.max(0.01, share))) : percent(share);

function place({ deal }: View, [x = 0, y = 0]: Spot): string {
  const card = deal.cards?.[y]?.[x];
  const rank = card?.slice(0, -1) ?? "";
  const name =
    card === "joker" ? "a joker" : card && `the ${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[card.slice(-1)]}`;
  return `${name ? `${name}, ` : ""}column ${x + 1}, row ${y + 1}`;
}

export const patterns = [
  "It drives straight on, and turns right when blocked.",
  "It drives straight on, and turns left when blocked.",
  "It drives straight on, and turns back when blocked.",
  "It drives two tiles, then turns right.",
  "It drives two tiles, then turns left.",
  "It stays put, and turns right once a round.",
];

/** Returns an event in words, unless the board shows it well enough. `times` counts the take-backs in this one line. */
function told(event: Event, name: (seat: number) => string, times: number): string | null {
  const who = "seat" in event ? named(name(event.seat)) : "";
  switch (event.type) {
    case "player_moved": {
      const verbs = {
        step: "steps",
        climb_up: "climbs up",
        climb_down: "climbs down",
        left: `faces ${event.facing}`,
        right: `faces ${event.facing}`,
        hide: "hides",
        wait: "waits",
      };
      return `${who} ${verbs[event.how]}.`;
    }
    case "robot_moved":
      return null;
    case "looked": {
      const sight = event.seen ? `${mower(event.robot)} spots ${who}!` : `${mower(event.robot)} doesn’t see ${who}.`;
      return event.die === null ? sight : `${sight} ${who} rolled ${event.die}, and needed ${event.needed}.`;
    }
    case "attacked":
      if (event.needed <= 1) return `${who} wrecks ${mower(event.robot)}!`;
      return event.pattern === null
        ? `${who} rolls ${event.die}, and wrecks ${mower(event.robot)}!`
        : `${who} rolls ${event.die}, so ${mower(event.robot)} survives, and changes its route.`;
    case "gave_up":
      return `${mower(event.robot)} stops chasing.`;
    case "died":
      return `${mower(event.robot)} mows ${who} down.`;
    case "took_warhead":
      return `${who} has the warhead!`;
    case "took_back":
      return `${who} takes ${times > 1 ? `${times} moves` : "a move"} back.`;
  }
}

const ending = (call: string) =>
  ({ home: "they’d get home", lost: "the mowers would win" })[call] ?? `it would end in round ${roundIn(call)}`;

export const w = {
  told,
  place,
  chance,
  mower,
  board: "The board",
  northIsRight: "North ›",
  you: (name: string) => `${named(name)} (you)`,
  paused: "Paused.",
  oneMoveLeft: "1 move left. If you wait",
  goal: (limit: number | null) =>
    `Bring the warhead back to your flag${limit ? ` within ${rounds(limit)}` : ""}, and don’t let the mowers see you.`,
  states: { dead: "mown down", carrying: "has the warhead" },
  round: (round: number, most: number | null) => `Round ${round}${most ? ` of ${most}` : ""}`,
  yourTurn: "Your turn",
  turnOf: (name: string) => `${named(name)}’s turn`,
  fetch: "Fetch the warhead",
  carry: "Take it to your flag",
  carried: (name: string) => `${named(name)} has the warhead`,
  dead: "You were mown down, but your team can still win.",
  faster: "Speed up",
  touchNearby: "Touch a ✓ to go there, or a mower to see its route.",
  touchSomething: "Touch a tile to go there, or a mower to see its route.",
  theWarhead: "the warhead",
  theFlag: "the flag",
  scrollTo: (name: string) => `Show ${name}`,
  /** Returns what a tile is, with the roll that stays unseen there now or, failing that, as the mowers move. */
  aboutTile(terrain: string, things: string[], now: number, next: number): string {
    const needed = now > 1 ? now : next;
    const roll = needed > 6 ? "no roll escapes that" : `a roll under ${needed} is seen`;
    const watched = needed > 1 ? ` It is watched ${now > 1 ? "now" : "next"}, and ${roll}.` : "";
    const [bare, under] = GROUND[terrain] ?? [];
    return `${things.length ? `${listOf(things)}${under}`.replace(/^./, (first) => first.toUpperCase()) : bare}.${watched}`;
  },
  yourFlag: "your flag",
  flagOf: (name: string) => `${named(name)}’s flag`,
  routeNumbers: "Numbers show where it ends each round.",
  picking: (view: View, spot: Spot) => `At ${place(view, spot)}. Arrows move, and Enter picks.`,
  way: {
    summary: (length: number, spotted: number, climbs: boolean) =>
      `${rounds(length)} ${climbs ? "with a climb" : "to get there"}, ${spotted ? `${chance(spotted)} chance to be seen` : "unseen all the way"}.`,
    rushing: (spotted: number) => `Going straight there: ${chance(spotted)} chance to be seen.`,
    timeIt: "Find a gap: touch a ✓ to creep up, or tap Wait.",
    stopsShort: "Walk stops before the risk. Then find a gap.",
    notYet: "That is too far for now. Follow the tip above.",
    none: "There is no way there.",
    walk: "Walk",
    walkOn: "Walk on",
    stop: "Stop",
    walking: (length: number) => `Walking: ${rounds(length)} to go.`,
    walker: (name: string) => `${named(name)} walks on next round.`,
    stopped: {
      risk: "Stopped, because this round has a risk.",
      changed: "Stopped, because something changed.",
      hunted: "Stopped, because a mower is after you!",
    },
    toWarhead: "Show the way to the warhead",
    toFlag: "Show the way to the flag",
  },
  /** Returns the chance that a die falls short of the roll that is needed. */
  seen: (needed: number) => percent(Math.min(1, (needed - 1) / 6)),

  legend: {
    now: "A mower sees here",
    next: "It will look here next",
  },

  moves: { step: "Step", left: "Left", right: "Right", hide: "Hide", wait: "Wait", attack: "Attack" },
  nameOf: (move: Move): string => w.moves[move.type === "turn" ? move.side : move.type],
  climb: "Climb",
  emptySlot: "1 more?",
  confirm: "Confirm",
  clear: "Clear",
  takeBack: "Take back",
  hint: "Hint",
  aims: {
    win: "Hint: this takes the warhead home.",
    attack: "Hint: attack the mower from behind.",
    escape: "Hint: this is your best hope in the chase.",
    gamble: "Hint: this risk is worth taking.",
    hide: "Hint: hide, so that you are harder to see.",
    turn: "Hint: turn now, to be ready to move.",
    wait: "Hint: stay here, and let the mowers move on.",
    approach: "Hint: it is safe to get closer.",
    position: "Hint: move to a better place first.",
  } satisfies Record<NonNullable<Purpose["aim"]>, string>,
  planning: "Working out the risks…",
  interrupted: "Spotted! You have one move left.",
  risk({ spotted, killed, wins, exact, wrecks }: Outlook): string {
    const about = exact ? "" : "roughly ";
    if (wins === 1 && exact) return "This wins!";
    if (killed === 1 && exact) return "Certain death";
    const parts = [
      wrecks > 0 && (wrecks < 1 ? `${chance(wrecks)} chance to wreck it` : "Wrecks it for certain"),
      spotted > 0 && `${about}${chance(spotted)} ${wrecks ? "" : "chance "}to be seen`,
      killed > 0 && `${about}${chance(killed)} ${spotted || wrecks ? "" : "chance "}to die`,
      wins > 0 && `${chance(wins)} ${spotted || killed || wrecks ? "" : "chance "}to win`,
    ];
    return parts.filter(Boolean).join(", ") || (exact ? "Safe this round" : "The risk is too hard to work out");
  },
  ifYouWait: "If you wait",

  call: {
    early: "Will they get home? A right guess scores 1 point.",
    late: "In which round will the game end? A right guess scores 1 point.",
    again: "The round that you guessed is over. In which will the game end?",
    label: (call: string) => ({ home: "They’ll get home", lost: "The mowers win" })[call] ?? `${roundIn(call)}`,
    yours: (call: string) => `You said ${ending(call)}.`,
    locked: "Your guess is locked in, and scores 1 point if it comes true.",
    told: (call: string) => `said ${ending(call)}`,
  },

  die: {
    needs: (name: string, { type, needed }: { type: string; needed: number }) =>
      `${named(name)} needs ${needed < 6 ? `${needed} or more` : "a 6"} to ${type === "looked" ? "stay unseen" : "wreck it"}`,
    unseen: "Not seen!",
    spotted: "Spotted!",
    inPlainSight: "Too close to stay unseen",
    cannotMiss: "This attack can’t miss",
    wrecked: "Wrecked!",
    failed: "It survives!",
  },

  details: "Details",
  pieces: "Who is where",
  log: "What has happened",
  aboutRobot(robot: Robot, index: number, name: (seat: number) => string): string {
    if (!robot.active) return `${mower(index)} is a wreck.`;
    const prey = robot.deadly_to.map(name);
    const hunt =
      robot.hunting === null ? "" : ` It is chasing ${named(name(robot.hunting))}, and can kill ${listOfNames(prey)}.`;
    return `${mower(index)}: ${patterns[robot.pattern - 1]}${hunt}`;
  },
  whereRobot: (view: View, { at, facing, coming }: Robot) => {
    const [to, toFace] = lastOf(coming) ?? [];
    return `On ${place(view, at)}, facing ${facing}.${to ? ` Next on ${place(view, to)}, facing ${toFace}.` : ""}`;
  },
  aboutPlayer(view: View, seat: number, name: string): string {
    const player = view.players[seat];
    if (!player?.alive) return `${named(name)} is dead.`;
    const [x = 0, y = 0] = player.at;
    const terrain = (column: number, row: number) => TERRAIN[view.deal.board[row]?.[column] ?? ""] ?? "the edge";
    const round = `North is ${terrain(x, y - 1)}, east ${terrain(x + 1, y)}, south ${terrain(x, y + 1)}, west ${terrain(x - 1, y)}.`;
    return `${named(name)}: on ${terrain(x, y)} at ${place(view, player.at)}, facing ${player.facing}. ${round} Home is ${place(view, player.origin)}.`;
  },
  aboutWarhead: (view: View) => `The warhead is on ${place(view, view.warhead)}.`,

  result: {
    headlines: {
      warhead: "The warhead is home!",
      all_disabled: "Every mower is a wreck!",
      all_dead: "Mown down",
      out_of_rounds: "Out of time",
    } as Record<string, string>,
    won: (players: number, fallen: boolean) =>
      players > 1 ? `Everybody wins${fallen ? ", even those who were mown down" : ""}.` : "The lawns are safe again.",
    by: (name: string) => `${named(name)} brought it back.`,
    lost: "The mowers win.",
    summary: (played: number, wrecks: number, robots: number) =>
      `${rounds(played)} against ${robots} ${robots === 1 ? "mower" : "mowers"}${wrecks ? `, ${wrecks} wrecked` : ""}.`,
  },

  options: {
    board: "Board",
    shuffled: { label: "Shuffled", hint: "A new board, dealt from a deck of cards." },
    levels: { label: "Levels" },
    difficulty: "Mowers",
    difficulties: { 2: "Easy", 4: "Normal", 8: "Hard", 12: "Brutal" } as Record<number, string>,
    robots: (robots: number, name?: string) =>
      `${name ? `${name}: ` : ""}${robots} ${robots === 1 ? "mower" : "mowers"}.`,
    more: "More options",
    attack: "Roll that wrecks a mower",
    attackRoll: (roll: number) => (roll < 6 ? `${roll} to 6` : "6"),
    rounds: "Round limit",
    none: "None",
  },
};
