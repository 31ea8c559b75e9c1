import { Button } from "../../../../shell/ui/Button";
import { Icon } from "../../../../shell/ui/Icon";
import { Figure, OfficerHead } from "../art/Figure";
import { described } from "../field/Described";
import { FittedField } from "../field/Field";
import type { Layout } from "../field/layout";
import { friendIn, isRace, maskName } from "../lookup";
import { allOf } from "../play/choices";
import { useControls } from "../play/controls";
import { NextPiece, Steps, Throw } from "../play/Pads";
import { useKeys } from "../play/useKeys";
import type { Me, PartyPlaying, PartyScene, Practice } from "../types";
import { w as main } from "../words.en";
import { Example } from "./Example";
import { w } from "./words.en";

export function waitingLine({ view, seats }: PartyScene): string {
  return w.waitingFor(view.players.flatMap(({ ready }, seat) => (ready ? [] : friendIn(seats, seat).name)));
}

function PracticeMove(props: PartyPlaying & { me: Me; practice: Practice }) {
  const { view, seats, me, practice } = props;
  const { tiles, pieces, you, task, verdict, passed } = practice;
  const { options } = view.board;
  const race = isRace(view);
  const moment = task === "spot" ? task : pieces.map(({ at }) => at).join();
  const field: Layout = {
    tiles,
    pieces,
    race,
    finish: false,
    school: options.school,
    torches: [],
    events: [],
    moment,
    seats,
  };
  const controls = useControls(props, field, you);
  useKeys(controls);
  const { picked } = controls;
  return (
    <>
      <FittedField
        {...field}
        you={you}
        picked={picked?.id}
        reach={race ? [] : controls.reach}
        repeatsTile={!verdict}
        tapped={verdict === "tap" ? pieces.filter(({ id }) => id !== you).map(({ id }) => id) : []}
        onTouch={controls.touch}
      />
      <p class={passed ? "up-task passed" : "up-task"} role="status" data-aloud="alone">
        {passed && <Icon name="check" />} {w.practice(practice, options)}
      </p>
      <p class="unseen" role="status">
        {picked && described(picked, tiles, race, maskName(picked))}
      </p>
      {task !== "tap" && (
        <div class="up-pads">
          <div>
            {task === "spot" && <NextPiece {...props} controls={controls} />}
            {task === "spot" ? <Throw {...props} controls={controls} /> : <Steps {...props} controls={controls} />}
          </div>
        </div>
      )}
      <p class="up-keys">{main.controls.keys[me.role]}</p>
    </>
  );
}

/** Shows a player their role, their goal and a practice move, until everyone is ready. */
export function Briefing(props: PartyPlaying) {
  const { view, seats, legal, act } = props;
  const { me, board } = view;
  const [player, own, [ready]] = [view.players[me?.seat ?? -1], view.pieces[view.you ?? -1], allOf(legal, "ready")];
  return (
    <div class="up-briefing">
      <header data-aloud="alone">
        {own ? <Figure look={own.look} /> : me && <OfficerHead of={friendIn(seats, me.seat)} />}
        <div>
          <h2>{player ? main.role(player, board.options) : w.watching}</h2>
          {own && <p>{w.mask(maskName(own))}</p>}
        </div>
      </header>
      <p data-aloud="alone">{player ? main.goal(player, board) : main.aim(board.options)}</p>
      <section>
        <h3>
          <small>{w.card}</small> {main.card(isRace(view))}
        </h3>
        {me?.practice ? (
          <PracticeMove {...props} me={me} practice={me.practice} />
        ) : (
          <Example of={isRace(view) ? "raceLie" : "torch"} />
        )}
      </section>
      {own && <small>{w.follow}</small>}
      <footer>
        {ready && (
          <Button kind={me?.practice?.passed ? "primary" : "plain"} onClick={() => act(ready)}>
            {w.ready}
          </Button>
        )}
        <p role="status">{!ready && waitingLine(props)}</p>
      </footer>
    </div>
  );
}
