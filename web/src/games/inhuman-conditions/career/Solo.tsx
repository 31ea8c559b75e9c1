import { id } from "../../../../../src/robotnight/games/inhuman_conditions/about.json";
import { playAlone } from "../../../shell/home/playNow";
import { Button } from "../../../shell/ui/Button";
import { ministryLook } from "../ministry";
import { Badge } from "./Badge";
import { CaseFile } from "./CaseFile";
import { Prospects } from "./Prospects";
import { casesClosed, ENDS, FEWEST_ANSWERS, LATEST, latestEnds, nextCase, rankNow, TOP, tally } from "./record";
import { cw } from "./words.en";

export function Solo() {
  const rank = rankNow();
  return (
    <div class="ic ic-career" ref={ministryLook}>
      <CaseFile preset={nextCase()} label={cw.nextCase} />
      <Button kind="primary" icon="play" onClick={() => playAlone(id, { preset: nextCase() })}>
        {cw.take(casesClosed())}
      </Button>
      <ServiceRecord rank={rank} />
      <section class="ic-card">
        <h2 class="ic-label">{cw.ladder}</h2>
        <ol class="ic-ladder">
          {[...Array(TOP + 1).keys()].map((each) => (
            <li key={each} class={`ic-rank ${each > rank ? "ahead" : ""}`}>
              <Badge rank={each} />
              <div>
                <b>{cw.rank(each).title}</b>
                {each <= rank && <p class="hint">{cw.rank(each).perk}</p>}
              </div>
              {each === Math.min(rank, TOP) && <span class="pill">{cw.you}</span>}
            </li>
          ))}
        </ol>
        <p class="hint">{cw.endless}</p>
      </section>
    </div>
  );
}

function ServiceRecord({ rank }: { rank: number }) {
  const latest = latestEnds();
  return (
    <section class="ic-card ic-record">
      <header>
        <h2>{cw.record}</h2>
        <p class="ic-aside">{cw.department}</p>
      </header>
      <div class="ic-rank">
        <Badge rank={rank} />
        <div>
          <p class="ic-label">{cw.yourRank}</p>
          <p class="ic-typed">{cw.rank(rank).title}</p>
          <p class="hint">{cw.rank(rank).perk}</p>
        </div>
      </div>
      <dl>
        {ENDS.map((end) => (
          <div key={end}>
            <dt>{cw.tallies[end]}</dt>
            <dd>{tally(end)}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">{cw.talliesExplained}</p>
      <h3 class="ic-label">{cw.latest}</h3>
      <ol class="ic-latest">
        {[...Array(LATEST).keys()].map((at) => {
          const end = latest[at];
          return (
            <li key={at} aria-hidden={!end}>
              {end && <b class={`ic-filed ${end}`}>{cw.stamps[end]}</b>}
            </li>
          );
        })}
      </ol>
      <Prospects />
      <p class="hint">{cw.howMerits(FEWEST_ANSWERS)}</p>
    </section>
  );
}
