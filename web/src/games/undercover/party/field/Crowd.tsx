import { type Mood, Robot } from "../../../../shell/robots/Robot";
import { Figure, Unmasking } from "../art/Figure";
import { friendIn, isStruck, same, stepsBetween } from "../lookup";
import type { Piece } from "../types";
import { followed, placed, type Sized, standing } from "./layout";

const OVER_THE_CROWD = 28;
const OVER_FADED_TRAILS = 26;

/** Returns how a piece looks: masked, having its mask pulled off on this beat, or as the friend that it is. */
function Body({ field: { events, seats, bare }, piece }: { field: Sized; piece: Piece }) {
  if (piece.seat === null) return <Figure look={piece.look} />;
  const friend = friendIn(seats, piece.seat);
  const finish = events.find(({ kind }) => kind === "finish");
  const struck = isStruck(piece);
  const mood: Mood = struck ? "shocked" : finish?.piece === piece.id ? "happy" : "calm";
  const unmasks = (struck || finish) && !bare?.includes(piece.id);
  return unmasks ? <Unmasking look={piece.look} friend={friend} mood={mood} /> : <Robot of={friend} mood={mood} />;
}

export function Crowd(field: Sized) {
  const { pieces, moment, you, picked } = field;
  const bold = followed(field);
  return (
    <>
      {pieces.map((piece) => {
        const [was, at] = [standing(field, piece, "was"), standing(field, piece)];
        const crowded = pieces.some((other) => other !== piece && same(other.at, piece.at));
        const style = {
          ...placed(at, was),
          "--delay": `${piece.delay}ms`,
          "--hops": `${stepsBetween(piece.was, piece.at) || 1}`,
          zIndex: isStruck(piece) ? OVER_THE_CROWD : bold.includes(piece) ? OVER_FADED_TRAILS : piece.at[1] + 2,
        };
        const marks = [piece.did, crowded && "crowded", piece.id === you && "you", piece.id === picked && "picked"];
        return (
          <div
            key={`${moment} ${piece.id}`}
            class={`up-spot up-piece ${marks.filter(Boolean).join(" ")}`}
            style={style}
          >
            <div>
              <Body field={field} piece={piece} />
            </div>
          </div>
        );
      })}
    </>
  );
}
