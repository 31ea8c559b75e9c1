import type { GameModule, SceneProps } from "../../shell/games";
import { Result } from "./after/Result";
import { ArenaPlay } from "./arena/ArenaPlay";
import { ArenaScene } from "./arena/ArenaScene";
import { balanceLine } from "./balance.en";
import { editor } from "./editor/Editor";
import { beats } from "./ending/beats";
import { GroundPlay } from "./ground/GroundPlay";
import { GroundScene } from "./ground/GroundScene";
import { Options } from "./lobby/Options";
import { PrintOptions } from "./lobby/PrintOptions";
import { music } from "./music";
import { partyBeats } from "./party/after/beats";
import { PartyReplay } from "./party/after/PartyReplay";
import { PartyResult } from "./party/after/PartyResult";
import { rulesWords } from "./party/learn/rules.en";
import { PartyPlay } from "./party/play/PartyPlay";
import { partyTension } from "./party/tension";
import { PartyStage, PartyStageResult } from "./party/tv/PartyStage";
import type { Party } from "./party/types";
import { w as party } from "./party/words.en";
import { Rules } from "./Rules";
import { slides } from "./slides";
import { sounds } from "./sounds";
import { progressLine, resultLine } from "./tables.en";
import { teach } from "./teach.en";
import { tension } from "./tension";
import { ArenaStage } from "./tv/ArenaStage";
import { GroundStage } from "./tv/GroundStage";
import { StageResult } from "./tv/StageResult";
import type { EitherStyle, View } from "./types";
import { w } from "./words.en";
import "./styles/parts.css";
import "./styles/arena.css";
import "./styles/scenes.css";
import "./styles/tv.css";
import "./styles/ending.css";
import "./party/styles/field.css";
import "./party/styles/crowd.css";
import "./party/styles/play.css";
import "./party/styles/learn.css";
import "./party/styles/tv.css";
import "./party/styles/after.css";

/** Returns a function that hands a match to the one for its style. */
function byStyle<P extends SceneProps<EitherStyle>, T>(
  party: (props: Omit<P, "view" | "film"> & { view: Party; film: Party[] | undefined }) => T,
  classic: (props: Omit<P, "view" | "film"> & { view: View; film: View[] | undefined }) => T,
): (props: P) => T {
  // Every view of a film is of the same match.
  return ({ view, film, ...rest }) =>
    view.place === "party"
      ? party({ ...rest, view, film: film as Party[] | undefined })
      : classic({ ...rest, view, film: film as View[] | undefined });
}

export const game: GameModule<EitherStyle> = {
  Play: byStyle(
    (props) => <PartyPlay {...props} />,
    ({ view, ...rest }) =>
      view.place === "arena" ? <ArenaPlay view={view} {...rest} /> : <GroundPlay view={view} {...rest} />,
  ),
  Scene: byStyle(
    (props) => <PartyReplay {...props} />,
    ({ view, ...rest }) =>
      view.place === "arena" ? <ArenaScene view={view} {...rest} /> : <GroundScene view={view} {...rest} />,
  ),
  Stage: byStyle(
    (props) => <PartyStage {...props} />,
    ({ view, ...rest }) =>
      view.place === "arena" ? <ArenaStage view={view} {...rest} /> : <GroundStage view={view} {...rest} />,
  ),
  Result: byStyle(
    (props) => <PartyResult {...props} />,
    (props) => <Result {...props} />,
  ),
  StageResult: byStyle(
    (props) => <PartyStageResult {...props} />,
    (props) => <StageResult {...props} />,
  ),
  opening: (options) => ({
    title: w.title(options),
    goal: (options.style === "party" ? party : w).aim(options),
    sound: sounds.title,
    titleOnly: options.style === "party",
  }),
  beats: byStyle(partyBeats, beats),
  tension: byStyle(({ view }) => partyTension(view), tension),
  Options,
  music,
  Rules,
  slides,
  balanceLine,
  progressLine,
  // A game may have a single heat, so a table moves off as soon as one begins.
  howFar: ({ done = 0, total }) => (total ? (done + 0.5) / total : 0),
  resultLine,
  PrintOptions,
  editor,
  realTime: true,
  dealIsTheSecret: true,
  nextPresets: {
    "party-lesson": { preset: "party-lesson-as-assassin", label: teach.asAssassin },
    "party-lesson-as-assassin": { preset: "party-lesson-as-officer", label: teach.asOfficer },
    "party-lesson-as-officer": { preset: "party-easy", label: teach.forReal },
    lesson: { preset: "lesson-as-assassin", label: teach.asAssassin },
    "lesson-as-assassin": { preset: "lesson-as-officer", label: teach.asOfficer },
    "lesson-as-officer": { preset: "easy", label: teach.forReal },
  },
  moreLessons: [
    { preset: "party-lesson-as-assassin", label: teach.guidedAssassin },
    { preset: "party-lesson-as-officer", label: teach.guidedOfficer },
    { preset: "lesson", label: rulesWords.classicRace },
    { preset: "lesson-as-assassin", label: rulesWords.classicStealth },
  ],
};
