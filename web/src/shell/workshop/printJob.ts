/** What the Print page is asked for: where it starts from, and how it is kept for as long as the tab. */
import { unpacked } from "../home/SharedDeal";
import { getJson, isTemporary, refit } from "../link/api";
import { recall } from "../preferences";
import type { Choices, KitOrder, PackView, SentPack } from "../types.gen";
import { alike } from "./drawings";
import { checker } from "./requests";
import type { WorkshopProps } from "./Workbench";

export type Held = SentPack & PackView;
export type Order = Required<Omit<KitOrder, "packs" | "parts">>;

export interface PrintJob {
  order: Order;
  packs: Held[];
  /** What the room and the drawing gave when it was last opened. Only what has changed there is taken again. */
  brought: Required<Choices> & { options: Record<string, unknown> };
}

const NOTHING: PrintJob["brought"] = { options: {}, packs: [] };

function newJob(): PrintJob {
  const kept = recall("paper");
  const paper = kept === "letter" || (kept === null && /-(US|CA|MX|PH)$/.test(navigator.language)) ? "letter" : "a4";
  const order: Order = { players: null, options: {}, paper, ink_saving: false, two_sided: true, ticked: {} };
  return { order, packs: [], brought: NOTHING };
}

const keyOf = ({ game, room, packed }: WorkshopProps) =>
  `robotnight:print:${game}:${room ?? ""}:${packed ? "drawing" : ""}`;

export function keepJob(page: WorkshopProps, job: PrintJob): void {
  try {
    sessionStorage.setItem(keyOf(page), JSON.stringify(job));
  } catch {
    // A browser may refuse storage. The job then lasts as long as the page.
  }
}

function keptJob(page: WorkshopProps): PrintJob | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(page)) ?? "null");
  } catch {
    return null;
  }
}

/** Gives the job that this tab kept, with whatever has changed since in the room or the drawing. */
export async function openJob(page: WorkshopProps, kept = keptJob(page)): Promise<PrintJob> {
  const { game, room, packed } = page;
  const job = kept ?? newJob();
  const inRoom = !room
    ? NOTHING
    : await getJson<PrintJob["brought"]>(`api/rooms/${room}/choices/${game}`).catch((error) => {
        if (!kept || isTemporary(error)) throw error;
        return kept.brought; // The room may be deleted before its kit is printed.
      });
  const drawn = (packed && unpacked(packed)?.pack) || undefined;
  const brought = drawn ? { ...inRoom, packs: [drawn] } : inRoom;
  if (alike(brought, job.brought)) return job;

  const options: Record<string, unknown> = { ...job.order.options };
  for (const name of Object.keys({ ...job.brought.options, ...brought.options })) {
    if (!(name in brought.options)) delete options[name];
    else if (!alike(brought.options[name], job.brought.options[name])) options[name] = brought.options[name];
  }
  const [gone, come] = [lacking(job.brought.packs, brought.packs), lacking(brought.packs, job.brought.packs)];
  const staying = job.packs.filter((pack) => ![...gone, ...come].some(({ name }) => name === pack.name));
  const packs = [...(await Promise.all(come.map((pack) => held(game, pack)))), ...staying];
  const fitted = await refit(game, options, packs, drawn?.name);
  return { order: { ...job.order, options: fitted }, packs, brought };
}

function lacking(packs: SentPack[], from: SentPack[]): SentPack[] {
  return packs.filter((pack) => !from.some((other) => alike(pack, other)));
}

async function held(game: string, { name, content, replace = false }: SentPack): Promise<Held> {
  const { summary } = await checker(game)(JSON.stringify(content), name, false);
  return { name, content, replace, summary };
}
