import { Icon } from "../../../shell/ui/Icon";
import { casesClosed, LEAST_PERCENT, prospects, rankNow } from "./record";
import { cw } from "./words.en";

/** Shows what the next promotion takes, as boxes to tick. */
export function Prospects() {
  const { merits, needed, human, robot, percent } = prospects();
  const wanted: [string, boolean][] = [
    [cw.human, human],
    [cw.robot, robot],
    [cw.percent(LEAST_PERCENT, casesClosed() ? percent : null), percent >= LEAST_PERCENT],
  ];
  return (
    <div class="ic-prospects">
      <h3 class="ic-label">{cw.toBecome(cw.rank(rankNow() + 1).title)}</h3>
      <p class="ic-merits">
        {[...Array(needed).keys()].map((at) => (
          <i key={at} class={at < merits ? "earned" : ""}>
            {at < merits && <Icon name="check" />}
          </i>
        ))}
        <b>{cw.merits(merits, needed)}</b>
      </p>
      <ul>
        {wanted.map(([text, done]) => (
          <li key={text}>
            <i>{done && <Icon name="check" />}</i>
            <span class="unseen">{done ? cw.done : cw.toDo} </span>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
