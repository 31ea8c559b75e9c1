import { useEffect, useRef, useState } from "preact/hooks";
import { Avatar } from "../../../shell/ui/Avatar";
import { factsOf } from "../cues";
import { personOf, seatsAs } from "../lookup";
import { shown } from "../show.en";
import type { Scene } from "../types";

type Noise = keyof typeof shown.shouts;

const [MOST_IN_A_ROW, MOST_SEATED, MOST_SHOUTS] = [16, 32, 6];
const NOISE_MS = 1800;

/** Returns the noise that the audience has just made, until it dies down. */
function useNoise(cheers: number, boos: number): Noise | undefined {
  const [noise, setNoise] = useState<Noise>();
  const last = useRef({ cheers, boos });
  useEffect(() => {
    const [cheered, booed] = [cheers - last.current.cheers, boos - last.current.boos];
    last.current = { cheers, boos };
    if (cheered || booed) setNoise(cheered >= booed ? "cheer" : "boo");
    const timer = setTimeout(() => setNoise(undefined), NOISE_MS);
    return () => clearTimeout(timer);
  }, [cheers, boos]);
  return noise;
}

/** Shows a word flying up for each of the latest shouts, but for none that came before this screen was here. */
function Shouts({ noise, count }: { noise: Noise; count: number }) {
  const first = Math.max(useRef(count).current, count - MOST_SHOUTS);
  const words = shown.shouts[noise];
  return Array.from({ length: count - first }, (_, index) => first + index).map((n) => (
    <b
      key={n}
      class={`ic-shout ${noise}`}
      style={{
        left: `${4 + ((n * 29 + (noise === "boo" ? 43 : 18)) % 76)}%`,
        bottom: `${0.6 + ((n * 5 + (noise === "boo" ? 2 : 0)) % 4) * 0.8}em`,
        "--tilt": `${((n * 7) % 20) - 10}deg`,
      }}
    >
      {words[n % words.length]}
    </b>
  ));
}

/** Shows the debate's audience along the foot of the stage. They all jump to a cheer, since nobody knows whose it was. */
export function Audience(scene: Scene) {
  const seats = [...seatsAs(scene, "timekeeper"), ...seatsAs(scene, "audience")];
  const { cheers, boos } = factsOf(scene);
  const noise = useNoise(cheers, boos);
  if (!seats.length) return null;
  const seated = seats.slice(0, MOST_SEATED);
  const rows = seated.length > MOST_IN_A_ROW ? [0, 1].map((row) => seated.filter((_, n) => n % 2 !== row)) : [seated];
  const mood = noise && ({ cheer: "happy", boo: "sad" } as const)[noise];
  return (
    <div class={`ic-audience ${noise ?? ""}`} aria-hidden="true">
      {rows.map((row, index) => (
        <div key={index}>
          {row.map((seat) => (
            <Avatar key={seat} of={personOf(scene, seat)} mood={scene.toAct.includes(seat) ? "thinking" : mood} />
          ))}
        </div>
      ))}
      {seats.length > seated.length && <span class="ic-tag">{shown.more(seats.length - seated.length)}</span>}
      <Shouts noise="cheer" count={cheers} />
      <Shouts noise="boo" count={boos} />
    </div>
  );
}
