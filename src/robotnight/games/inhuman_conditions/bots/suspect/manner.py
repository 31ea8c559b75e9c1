"""How readily a Suspect gives itself away."""

from msgspec import Struct


class Manner(Struct, frozen=True):
    """The rates are in percent. A Human does a little of everything that a Robot does, or one sign would be proof."""

    human_dodges: int = 7
    human_talks_round: int = 4
    """A Human uses a Patient Robot's way of putting something."""
    human_penalty: int = 4
    rambles: int = 7
    """Anyone may make a remark that would serve a drive."""
    patient_slips: int = 40
    patient_gives_in: int = 75
    """When a question leaves it no safe answer, it answers all the same this often, and otherwise evades."""
    patient_pays: int = 70
    """It pays in each answer with this chance, for as long as it owes."""
    violent_presses: int = 85
    """It serves a drive with this chance whenever one is due."""
    obsession_ms: int = 220_000
    """In an interview, a Violent Robot spreads its drives over this long. The shorter it is, the blunter."""
    mentions_background: int = 18


SHARP = Manner()
