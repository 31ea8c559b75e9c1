"""How readily a Suspect gives itself away."""

from msgspec import Struct


class Manner(Struct, frozen=True):
    """The rates are in percent. A Human does a little of everything that a Robot does, or one sign would be proof."""

    human_dodges: int = 10
    human_talks_round: int = 6
    """A Human uses a Patient Robot's way of putting something."""
    human_penalty: int = 6
    rambles: int = 10
    """Anyone may make a remark that would serve a drive."""
    patient_slips: int = 28
    patient_gives_in: int = 60
    """When a question leaves it no safe answer, it answers all the same this often, and otherwise evades."""
    patient_pays: int = 55
    """It pays in each answer with this chance, for as long as it owes."""
    violent_presses: int = 85
    """It serves a drive with this chance whenever one is due."""
    obsession_ms: int = 220_000
    """In an interview, a Violent Robot spreads its drives over this long. The shorter it is, the blunter."""
    mentions_background: int = 18


SHARP = Manner()
