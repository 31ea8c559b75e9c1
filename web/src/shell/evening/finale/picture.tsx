/** The picture of the night: a group portrait, with the podium's people at the front. Names are only ever drawn as text. */
import { render } from "preact";
import { Robot } from "../../robots/Robot";
import { withoutNameMarks } from "../../wording";
import { t } from "../../words.en";
import { awardWords } from "../gameWords";
import { type Ranked, steps } from "../ranking";
import { words } from "../words.en";
import { winnersLine } from "./beats";

const WIDTH = 1440;
const MARGIN = 60;
const MOST_ON_THE_PODIUM = 5;
const [GOLD, MOONLIGHT, NIGHT, MIST] = ["#ffc93c", "#f4f0ff", "#1d1840", "#cfc7f7"];
const MEDALS = [GOLD, "#d5dcf0", "#f0a56b"];
const CONFETTI = [GOLD, "#7df3d6", "#ff8fb1", "#9d8cf5"];
const [HEADING, PODIUM, FOOT] = [290, 700, 110];

type Pen = CanvasRenderingContext2D;

/** Returns a PNG as a data URL. */
export async function pictureOfTheNight(people: Ranked[], games: string[]): Promise<string> {
  const front = podiumPeople(people);
  const rest = people.slice(front.length);
  const rows = Math.ceil(rest.length / (rest.length > 40 ? 10 : rest.length > 15 ? 7 : 5));
  const across = Math.ceil(rest.length / (rows || 1));
  const slot = Math.min(330, (WIDTH - 2 * MARGIN) / (across || 1));
  const top = HEADING + (front.length ? PODIUM : 0);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: top + rows * slot * 1.35 + FOOT,
  });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error(words.finale.noPicture);
  const robots = await Promise.all(people.map(imageOf));
  await document.fonts.load("600 40px Fredoka");

  sky(pen, canvas.height);
  write(pen, t.product, WIDTH / 2, 130, 104, GOLD);
  write(pen, withoutNameMarks(winnersLine(people)), WIDTH / 2, 220, 56, MOONLIGHT);
  podium(pen, front, robots);
  for (const [index, each] of rest.entries()) {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, rest.length - row * across);
    const x = WIDTH / 2 + ((index % across) - (inRow - 1) / 2) * slot;
    portrait(pen, each, robots[front.length + index], x, top + row * slot * 1.35, slot);
  }
  const day = new Date().toLocaleDateString(undefined, { day: "numeric", month: "long", year: "numeric" });
  write(pen, [day, ...games].join("  ·  "), WIDTH / 2, canvas.height - 46, 30, MIST);
  return canvas.toDataURL("image/png");
}

/** Returns everyone in a small party, and otherwise those on as many whole steps as there is room for. A tie has no podium. */
function podiumPeople(people: Ranked[]): Ranked[] {
  if (people.length > 1 && people[0]?.level) return [];
  if (people.length <= MOST_ON_THE_PODIUM) return people;
  const onSteps = steps(people).flatMap((step) => step.people);
  const firstLeftOff = onSteps[MOST_ON_THE_PODIUM]?.place;
  return onSteps.filter(({ place }) => firstLeftOff === undefined || place < firstLeftOff);
}

async function imageOf(who: Ranked): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(<Robot of={who} mood="happy" />, holder);
  const svg = holder.firstElementChild as SVGSVGElement;
  // Raised arms may reach out of the robot's own box.
  for (const [name, value] of Object.entries({ viewBox: "-25 0 150 150", width: "450", height: "450" })) {
    svg.setAttribute(name, value);
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return image;
}

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string, most = WIDTH - 2 * MARGIN) {
  const fontOf = (pixels: number) => `600 ${pixels}px Fredoka, sans-serif`;
  pen.font = fontOf(size);
  pen.font = fontOf(size * Math.max(0.6, Math.min(1, most / pen.measureText(text).width)));
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, x, y, most);
}

function sky(pen: Pen, height: number) {
  const glow = pen.createRadialGradient(WIDTH / 2, 620, 0, WIDTH / 2, 620, 900);
  glow.addColorStop(0, "#4a37ad");
  glow.addColorStop(1, NIGHT);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  for (let piece = 0; piece < 60; piece++) {
    const x = (piece * piece * 53 + piece * 331) % WIDTH;
    const y = (piece * 137) % 640;
    if (y < 260 && x > 200 && x < WIDTH - 200) continue;
    pen.save();
    pen.translate(x, y);
    pen.rotate(piece);
    pen.fillStyle = `${CONFETTI[piece % CONFETTI.length]}99`;
    pen.fillRect(-9, -5, 18, 10);
    pen.restore();
  }
}

/** The best stand in the middle. */
function podium(pen: Pen, front: Ranked[], robots: HTMLImageElement[]) {
  const slot = Math.min(380, (WIDTH - 2 * MARGIN) / front.length);
  const numbers = front.map((_, index) => index);
  const order = [...numbers.filter((index) => index % 2).reverse(), ...numbers.filter((index) => index % 2 === 0)];
  const floor = HEADING + PODIUM - 50;
  for (const [column, index] of order.entries()) {
    const [each, robot] = [front[index], robots[index]];
    if (!each || !robot) continue;
    const x = WIDTH / 2 + (column - (front.length - 1) / 2) * slot;
    const top = floor - 185 - Math.max(0, 4 - each.place) * 45;
    const size = slot * 0.92;
    pen.fillStyle = MEDALS[each.place - 1] ?? MIST;
    pen.fillRect(x - slot / 2 + 6, top, slot - 12, floor - top);
    pen.fillStyle = "#ffffff66";
    pen.fillRect(x - slot / 2 + 6, top, slot - 12, 14);
    pen.drawImage(robot, x - size / 2, top - size + 6, size, size);
    write(pen, each.name, x, top + 72, 58, NIGHT, slot - 40);
    write(pen, each.award ? awardWords(each.award).title : "", x, top + 118, 36, NIGHT, slot - 40);
    write(pen, words.placeAndPoints(each), x, top + 162, 30, NIGHT, slot - 40);
  }
}

function portrait(pen: Pen, each: Ranked, robot: HTMLImageElement | undefined, x: number, y: number, slot: number) {
  const [size, most] = [slot * 0.8, slot * 0.92];
  if (robot) pen.drawImage(robot, x - size / 2, y, size, size);
  write(pen, each.name, x, y + slot * 0.95, slot * 0.15, MOONLIGHT, most);
  write(pen, each.award ? awardWords(each.award).title : "", x, y + slot * 1.08, slot * 0.11, GOLD, most);
  write(pen, words.placeAndPoints(each), x, y + slot * 1.2, slot * 0.09, MIST, most);
}
