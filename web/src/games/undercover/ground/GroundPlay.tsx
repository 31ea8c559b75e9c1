import { Button } from "../../../shell/ui/Button";
import { useTicking } from "../../../shell/ui/useTicking";
import { betOf, offers, pointOf } from "../lookup";
import { jobOf } from "../parts/betting";
import { AllCards, CardRules, CardsButton, Hud } from "../parts/Hud";
import { RobotCard } from "../parts/RobotCard";
import type { Ground, Playing } from "../types";
import { terms, w } from "../words.en";
import { GardenMap } from "./GardenMap";
import { GroundScene, Log, Progress } from "./GroundScene";
import { HoldToSee } from "./HoldToSee";
import { Names, Reports } from "./Reports";

const HIT_SHOWN_MS = 15_000;

export function GroundPlay(props: Playing<Ground>) {
  const { view, legal, act } = props;
  const { me, board } = view;
  const own = view.pieces[view.you ?? -1];
  const card = board.cards[me?.card ?? -1];
  if (!me || !own || !card) {
    return (
      <div class="scroller">
        <GroundScene {...props}>
          <Bet {...props} />
        </GroundScene>
      </div>
    );
  }
  const [x, y] = pointOf(own.at);
  return (
    <>
      <Hud {...props}>
        <CardsButton board={board} />
        {board.track && <span class="pill">{terms(board.options).balls(own.balls)}</span>}
      </Hud>
      <div class="scroller uc-field">
        <div class="columns">
          <div>
            <Instruction {...props} />
            <HoldToSee {...props} />
            {own.in_play && !view.under_way && (
              <section class="panel">
                <p data-aloud>{w.ground.start(board.garden[y]?.[x] ?? 0, y, x, own.facing)}</p>
                <GardenMap board={board} start={own} />
              </section>
            )}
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
        {offers(legal, "begin") && <Button onClick={() => act({ type: "begin" })}>{w.ground.begin}</Button>}
        {view.under_way && own.in_play && <Reports {...props} />}
      </div>
    </>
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
  const blow = own?.heat === view.heat && own.blow;
  const fresh = blow && (now?.() ?? 0) - blow.tick * tick_ms < HIT_SHOWN_MS;
  return (
    <p class="uc-order" role="alert" data-aloud>
      {fresh && (blow.role ? w.ground.leave(blow.role, blow.kind === "no", options) : w.ground.goBack(options))}
    </p>
  );
}
