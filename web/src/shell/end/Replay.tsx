import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { linkTo, useServerAddress } from "../address";
import { useGame } from "../games";
import { getJson } from "../link/api";
import { patched } from "../link/patch";
import { useLoaded } from "../link/useLoaded";
import { lastOf } from "../lists";
import { root } from "../route";
import type { ReplayInfo, ReplayStep, RoomView } from "../types.gen";
import { Choice } from "../ui/Choice";
import { CopyLink } from "../ui/CopyLink";
import { IconButton } from "../ui/Icon";
import { Waiting } from "../ui/Waiting";
import { clockTime, named } from "../wording";
import { t } from "../words.en";
import { useReplayPosition } from "./useReplayPosition";

const SKIP_MS = 2000;

type WholeStep = { view: unknown; to_act: number[] };

async function loadSteps(path: string): Promise<WholeStep[]> {
  let view: unknown;
  return (await getJson<ReplayStep[]>(path)).map(({ patch, to_act }) => {
    view = patched(view, patch);
    return { view, to_act };
  });
}

interface ReplayProps {
  id: string;
  seat: number | null;
  room?: RoomView;
  /** A button to put beside the one that saves the record. */
  offer?: ComponentChildren;
}

export function Replay({ id, seat: firstSeat, room, offer }: ReplayProps) {
  const [seat, setSeat] = useState(firstSeat);
  const info = useLoaded(`api/replays/${id}`, getJson<ReplayInfo>);
  const loaded = useLoaded(`api/replays/${id}/steps${seat === null ? "" : `?seat=${seat}`}`, loadSteps);
  const { value: game, error } = useGame(info.value?.game);
  const reach = useServerAddress(room);
  const scene = useRef<HTMLDivElement>(null);
  // The last seat's steps stay up while the next one's load, so that the page doesn't jump.
  const kept = useRef<WholeStep[] | undefined>(undefined);
  const steps = loaded.value ?? kept.current;
  kept.current = steps;
  const tickMs = info.value?.tick_ms;
  // A match that ticks has a step for each moment that it waited for people to be ready.
  const first =
    tickMs && steps
      ? Math.max(
          0,
          steps.findIndex(({ to_act }) => !to_act.length),
        )
      : 0;
  const { step, goTo: setStep, running, toggle, now } = useReplayPosition(first, steps && steps.length - 1, tickMs);
  const film = useMemo(() => (tickMs ? steps?.map(({ view }) => view) : undefined), [steps, tickMs]);

  const [shown, final] = [steps?.[step], lastOf(steps)];
  if (!info.value || !game || !steps || !shown || !final)
    return <Waiting error={info.error ?? loaded.error ?? error} />;
  const { names, reference, review, outcome } = info.value;
  const seats = names.map((name) => ({ name }));
  const last = steps.length - 1;
  const stride = tickMs ? SKIP_MS / tickMs : 1;

  function showStep(wanted: number) {
    setStep(wanted);
    scene.current?.scrollIntoView({ block: "nearest" });
  }

  const eyes = !game.nothingSecret && (
    <Choice<number | null>
      legend={t.replay.through}
      value={seat}
      choices={[
        { value: null, label: t.replay.spectator },
        ...names.map((name, value) => ({ value, label: named(name) })),
      ]}
      onChange={setSeat}
    />
  );

  return (
    <div class="columns replay">
      <div>
        {!room && outcome && (
          <game.Result view={final.view} reference={reference} seats={seats} toAct={[]} byName outcome={outcome} />
        )}
        {game.Review && (
          <game.Review
            review={review}
            view={final.view}
            reference={reference}
            seats={seats}
            step={step}
            onStep={showStep}
          />
        )}
      </div>
      <div>
        <section class="panel" ref={scene}>
          <h2>
            <span class={game.Review ? "" : "unseen"}>{t.replay.title}</span>{" "}
            {tickMs ? (
              <small role="timer">
                {t.replay.time(clockTime((step - first) * tickMs), clockTime((last - first) * tickMs))}
              </small>
            ) : (
              <small role="status">{t.replay.position(step, last)}</small>
            )}
          </h2>
          <div class="stepper">
            {tickMs && (
              <IconButton
                icon={running ? "pause" : "play"}
                label={running ? t.replay.pause : t.replay.play}
                onClick={toggle}
              />
            )}
            <IconButton
              icon="left"
              label={t.replay.earlier}
              disabled={step === first}
              onClick={() => setStep(Math.max(first, step - stride))}
            />
            <input
              type="range"
              aria-label={t.replay.step}
              min={first}
              max={last}
              value={step}
              onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
            />
            <IconButton
              icon="right"
              label={t.replay.later}
              disabled={step === last}
              onClick={() => setStep(Math.min(last, step + stride))}
            />
          </div>
          {!film && eyes}
          <game.Scene
            view={shown.view}
            reference={reference}
            seats={seats}
            toAct={shown.to_act}
            byName
            now={now}
            film={film}
          />
          {film && eyes}
        </section>
        <section class="panel">
          <CopyLink url={linkTo(reach, `replay/${id}`)} />
          <div class="buttons">
            <a class="button plain" href={`${root}api/replays/${id}/record`} download>
              {t.replay.download}
            </a>
            {offer}
          </div>
        </section>
      </div>
    </div>
  );
}
