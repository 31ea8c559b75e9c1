import { useState } from "preact/hooks";
import { Button } from "../../../shell/ui/Button";
import { useTicking } from "../../../shell/ui/useTicking";
import { betOf, offers, pointOf } from "../lookup";
import { jobOf } from "../parts/betting";
import { AllCards, CardRules, CardsButton, Hud } from "../parts/Hud";
import { RobotCard } from "../parts/RobotCard";
import type { Ground, Playing } from "../types";
import { terms, w } from "../words.en";
import { Answer } from "./Answer";
import { GardenMap } from "./GardenMap";
import { GroundScene, Log, Progress } from "./GroundScene";
import { HoldToSee } from "./HoldToSee";
import { Names } from "./Names";
import { Referee } from "./Referee";
import { Reports } from "./Reports";
import { isLiningUp, Stopped } from "./Stopped";
import { Undo } from "./Undo";
import { w as ground } from "./words.en";
import "../styles/ground.css";

const HIT_SHOWN_MS = 15_000;

export function GroundPlay(props: Playing<Ground>) {
  const { view, legal, act, referee } = props;
  const [answer, setAnswer] = useState<boolean | null>(null);
  const { me, board } = view;
  const own = view.pieces[view.you ?? -1];
  const card = board.cards[me?.card ?? -1];
  if (!me || !own || !card) {
    return (
      <>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="scroller" tabIndex={0}>
          <GroundScene {...props} isHost={!!referee}>
            <Bet {...props} />
          </GroundScene>
        </div>
        {referee && (view.starts === null || view.under_way || view.check) && (
          <div class="dock">
            <Referee {...props} />
          </div>
        )}
      </>
    );
  }
  const reporting = view.under_way && own.in_play;
  return (
    <>
      <Hud {...props}>
        <CardsButton board={board} />
        {board.track && <span class="pill">{terms(board.options).balls(own.balls)}</span>}
      </Hud>
      <div class="scroller uc-field">
        <div class="columns">
          <div>
            <Stopped {...props} isHost={!!referee} />
            <Instruction {...props} />
            <HoldToSee {...props} />
            {own.in_play && !view.check && <StartTile view={view} own={own} />}
            {own.in_play ? (
              <section class="panel">
                {own.role === "officer" ? (
                  <>
                    <p>{w.ground.officer(board.options)}</p>
                    <AllCards board={board} />
                  </>
                ) : (
                  <RobotCard card={card} race={!!board.track} />
                )}
                <CardRules board={board} />
              </section>
            ) : (
              <section class="panel">
                <p>
                  {own.heat > view.heat && w.ground.yourHeat(own.heat)} {w.ground.judge(board.options)}
                </p>
                <Names
                  {...props}
                  pieces={view.pieces.filter(({ id, in_play, role }) => (in_play && !role) || me.bets.includes(id))}
                  chosen={me.bets}
                  onPick={(piece) => act({ type: "bet", piece })}
                />
              </section>
            )}
          </div>
          <div>
            <Log {...props} />
            {reporting && <Referee {...props} />}
          </div>
        </div>
      </div>
      <div class="dock">
        <Progress {...props} />
        {offers(legal, "ready") && (
          <Button kind="primary" onClick={() => act({ type: "ready" })}>
            {w.ground.ready}
          </Button>
        )}
        {offers(legal, "begin") && !referee && <Button onClick={() => act({ type: "begin" })}>{w.ground.begin}</Button>}
        {answer === null && <Undo {...props} />}
        {reporting ? <Reports {...props} onAnswer={setAnswer} /> : <Referee {...props} />}
      </div>
      {answer !== null && <Answer {...props} well={answer} onClose={() => setAnswer(null)} />}
    </>
  );
}

/** Shows where to start. It folds away when play begins, except for someone who hadn't got there. */
function StartTile({ view, own }: { view: Ground; own: Ground["pieces"][number] }) {
  const [x, y] = pointOf(own.at);
  const late = !own.ready && !isLiningUp(view);
  return (
    <details class="panel uc-start" open={late || isLiningUp(view)}>
      <summary>{late ? ground.late : ground.myStart}</summary>
      <p data-aloud>{w.ground.start(view.board.garden[y]?.[x] ?? 0, y, x, own.facing)}</p>
      <GardenMap board={view.board} start={own} />
    </details>
  );
}

/** Shows a watcher the players whom they can bet on. */
function Bet(props: Playing<Ground>) {
  const { view, prediction } = props;
  if (!prediction) return null;
  const bet = betOf(props);
  return (
    <section class="panel">
      <p role="status">{jobOf(props)}</p>
      <Names
        {...props}
        pieces={view.pieces.filter(({ id }) => prediction.choices.includes(`${id}`))}
        chosen={bet === null ? [] : [bet]}
        onPick={(piece) => prediction.make(`${piece}`)}
      />
    </section>
  );
}

/** Shows what someone must do after being hit or found dead. All can see that happen, so it is no secret. */
function Instruction({ view, now }: Playing<Ground>) {
  useTicking();
  const { options, tick_ms } = view.board;
  const own = view.pieces[view.you ?? -1];
  const blow = own?.heat === view.heat && !view.check && own.blow;
  const fresh = blow && (now?.() ?? 0) - blow.tick * tick_ms < HIT_SHOWN_MS;
  return (
    <p class="uc-order" role="alert" data-aloud>
      {fresh && (blow.role ? w.ground.leave(blow.role, blow.kind === "no", options) : w.ground.goBack(options))}
    </p>
  );
}
