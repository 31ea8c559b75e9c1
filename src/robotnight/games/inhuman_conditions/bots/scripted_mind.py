"""Words from the script, put together to suit the bot's own card."""

from robotnight.games.inhuman_conditions.bots.investigator import judgement
from robotnight.games.inhuman_conditions.bots.investigator.questioning import Questioning
from robotnight.games.inhuman_conditions.bots.investigator.reasons import reasons_for
from robotnight.games.inhuman_conditions.bots.mind import Cue, Utterance
from robotnight.games.inhuman_conditions.bots.suspect.life import character_of as character_of
from robotnight.games.inhuman_conditions.bots.suspect.manner import SHARP, Manner
from robotnight.games.inhuman_conditions.bots.suspect.restrictions import Restrictions
from robotnight.games.inhuman_conditions.bots.suspect.speech import speak
from robotnight.games.inhuman_conditions.rules.actions import Reason
from robotnight.games.inhuman_conditions.rules.view import View
from robotnight.kernel.chance import Chance


class ScriptedMind:
    def __init__(self, seed: bytes, manner: Manner = SHARP) -> None:
        self._chance, self._manner = Chance(seed, "scripted mind"), manner

    def words(self, view: View, cue: Cue) -> Utterance:
        question = self._question(view) if cue.occasion == "ask" else ""
        return speak(view, cue, self._chance, self._manner, question).utterance

    def suspicions(self, view: View, seats: list[int]) -> list[float]:
        return [judgement.suspicion(view, seat) for seat in seats]

    def danger(self, view: View, seat: int) -> float:
        return judgement.danger(view, seat)

    def reasons(self, view: View, robot: bool) -> tuple[Reason, ...]:
        return reasons_for(view, robot)

    def _question(self, view: View) -> str:
        restrictions = Restrictions(view, {})
        return Questioning(view, self._chance, lambda line: not restrictions.broken_by(line)).line()
