import { Figure, Unmasking } from "../art/Figure";
import { friendIn, isRace } from "../lookup";
import { newsOf, told } from "../news";
import type { Happening, PartyScene } from "../types";

/** A scene stays up for this many beats, unless a weightier one comes. */
const BEATS = 2;

/** Shows the latest catch or other news as a small scene beside the field, or else some words. */
export function Spotlight({ otherwise, ...scene }: PartyScene & { otherwise: string }) {
  const { view, seats } = scene;
  // In Stealth a catch has a larger scene of its own.
  const shown = ({ kind }: Happening) => kind !== "yes" && (kind !== "catch" || isRace(view));
  const [fresh, older] = [newsOf(scene), newsOf(scene, BEATS)].map((news) => news.filter(shown));
  const event = fresh?.[0] ?? older?.[0];
  const look = view.pieces[event?.piece ?? -1]?.look;
  if (!event || look === undefined) return <p class="up-spotlight idle">{otherwise}</p>;
  const unmasked = event.seat !== null && event.kind !== "return";
  return (
    <div key={`${event.beat} ${event.kind} ${event.piece}`} class={`up-spotlight fades ${event.kind}`}>
      {unmasked ? (
        <Unmasking
          look={look}
          friend={friendIn(seats, event.seat)}
          mood={event.kind === "catch" ? "shocked" : "happy"}
        />
      ) : (
        <Figure look={look} />
      )}
      <p>{told(scene, event)}</p>
    </div>
  );
}
