/** The pictures of an interview's ending. Each is given only what its beat may show. */
import { Robot, type Someone } from "../../../shell/robots/Robot";
import { Lamp } from "../art/Furniture";
import { Hands } from "../art/Hands";
import { BigCard } from "../show/Cards";
import { Member } from "../show/Crowd";
import { Papers, type PapersProps } from "../show/Papers";
import { told } from "../show.en";
import type { Held } from "../types.gen";

interface DossierProps {
  papers: PapersProps;
  /** The topic on the back of the card. Without it the papers lie alone. */
  module?: string | undefined;
  card?: Held["card"] | undefined;
}

/** Shows someone's papers, with their secret card beside them. */
export function Dossier({ papers, module, card }: DossierProps) {
  return (
    <div class={`ic-dossier ${module === undefined ? "single" : card ? "" : "trembling"}`}>
      <Papers {...papers} />
      {module !== undefined && <BigCard module={module} card={card} />}
    </div>
  );
}

interface Pair {
  investigator: Someone;
  suspect: Someone;
}

export function Handshake(props: Pair & { theirs: "gloved" | "warm" | "claw"; orders?: string | null }) {
  const { investigator, suspect, theirs, orders } = props;
  const mood = ({ gloved: "calm", warm: "happy", claw: "shocked" } as const)[theirs];
  return (
    <div class="ic-handshake">
      <Member of={investigator} mood={mood} official />
      <Hands theirs={theirs} />
      <Member of={suspect} mood={theirs === "gloved" ? "calm" : "happy"} />
      {orders && (
        <div class="ic-sheet fades">
          <h3>{told.actItOut}</h3>
          <p>{orders}</p>
        </div>
      )}
    </div>
  );
}

export function Attack({ investigator, suspect, struck }: Pair & { struck: boolean }) {
  return (
    <div class={`ic-attack ${struck ? "struck" : "dark"}`}>
      <Lamp />
      <div class="victim">
        <Robot of={investigator} mood={struck ? "shocked" : "thinking"} />
      </div>
      <div class="killer">
        <Robot of={suspect} mood={struck ? "happy" : "calm"} />
      </div>
      {struck && (
        <svg class="ic-slashes fades" viewBox="0 0 100 100" aria-hidden="true">
          <path d="M70 2Q38 30 8 74 44 38 70 2M84 12Q48 44 18 90 56 52 84 12M96 28Q64 56 38 98 72 62 96 28" />
        </svg>
      )}
    </div>
  );
}
