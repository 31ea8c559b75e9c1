"""What a seat can do. A text of None was typed under Sealed Files, and not kept."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Room = Literal["a", "b"]
Channel = Literal["table", "a", "b", "investigators", "a-aside", "b-aside"]
Ground = Literal[
    "nonsense", "repetition", "stonewalling", "one_word", "off_topic", "silence", "malfunction",
    "slip", "penalty", "avoided", "drive", "unpaid", "willing", "hunch",
]  # fmt: skip
MOST_REASONS = 3


class _Action(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Say(_Action, frozen=True, tag="say"):
    text: str | None
    channel: Channel | None = None
    """This is used in Two Roombas. Without it, the line goes to the speaker's own room."""


class Finish(_Action, frozen=True, tag="finish"):
    """Ends an answer, a statement or a speech, with a last line if there is one."""

    text: str | None = ""


class Proceed(_Action, frozen=True, tag="proceed"):
    """Go on: start the clock, or pass over whoever has the floor."""


class SkipAhead(_Action, frozen=True, tag="skip_ahead"):
    pass


# Before the clock starts


class Discard(_Action, frozen=True, tag="discard"):
    penalty: str


class Calibrate(_Action, frozen=True, tag="calibrate"):
    counts: bool = True


class Swap(_Action, frozen=True, tag="swap"):
    penalty: str


class ChooseModule(_Action, frozen=True, tag="choose_module"):
    module: str


class AskMaze(_Action, frozen=True, tag="ask_maze"):
    asks: Literal["after", "before", "between"]
    letter: str
    until: str | None = None


class Letters(_Action, frozen=True, tag="letters"):
    letters: str


class ChooseBackground(_Action, frozen=True, tag="choose_background"):
    background: str


class Introduce(_Action, frozen=True, tag="introduce"):
    name: str | None
    text: str | None = ""
    """This is a word about the Background, in a typed game."""


# The Suspect's own affairs


class Tap(_Action, frozen=True, tag="tap"):
    pad: int
    """This is an index into the view's `pads`."""


class Undo(_Action, frozen=True, tag="undo"):
    pass


class Kill(_Action, frozen=True, tag="kill"):
    pass


class Malfunction(_Action, frozen=True, tag="malfunction"):
    pass


# The Investigator's


class FinalQuestion(_Action, frozen=True, tag="final_question"):
    text: str | None = ""


class Reason(_Action, frozen=True, omit_defaults=True):
    """It only points at things, so it holds nothing that was typed."""

    ground: Ground
    line: Annotated[int, Meta(ge=0)] | None = None
    """This is an index into the Investigator's `lines`."""
    card: Annotated[int, Meta(ge=0, le=5)] | None = None
    """This is an index into the topic's `robots`."""
    drive: Annotated[int, Meta(ge=0, le=1)] = 0


class Stamp(_Action, frozen=True, omit_defaults=True, tag="stamp"):
    verdict: Literal["human", "robot"]
    reasons: Annotated[tuple[Reason, ...], Meta(max_length=MOST_REASONS)] = ()
    """They are shown afterwards, and change nothing."""


class Strike(_Action, frozen=True, tag="strike"):
    pass


class Recycle(_Action, frozen=True, tag="recycle"):
    pass


# Sealed Files


class Agree(_Action, frozen=True, tag="agree"):
    pass


class Seal(_Action, frozen=True, tag="seal"):
    pass


class Stop(_Action, frozen=True, tag="stop"):
    pass


class Arrival(_Action, frozen=True, tag="arrival"):
    """Someone has joined, so everyone must agree again."""

    takes_seat: bool = False
    """They have this seat now, and mustn't see what it was told before."""


# The scenarios


class Keep(_Action, frozen=True, tag="keep"):
    """The card of that module, in a draft."""

    module: str


class Choose(_Action, frozen=True, tag="choose"):
    """A vote, the Moderator's call for a speaker, or the spinal tap."""

    seat: int


class SetPlatform(_Action, frozen=True, tag="set_platform"):
    office: str | None
    value: str | None


class AddTime(_Action, frozen=True, tag="add_time"):
    pass


class React(_Action, frozen=True, tag="react"):
    reaction: Literal["cheer", "boo"]


class Yield(_Action, frozen=True, tag="yield"):
    pass


class Reject(_Action, frozen=True, tag="reject"):
    penalties: tuple[str, ...]


class Send(_Action, frozen=True, tag="send"):
    """Marks a Suspect to change rooms when the round ends, or takes that back."""

    seat: int
    leaving: bool = True


class Walk(_Action, frozen=True, tag="walk"):
    room: Room


class Free(_Action, frozen=True, tag="free"):
    room: Room


Typed = Say | Finish | Introduce | FinalQuestion | SetPlatform
"""These carry free text, so `legal` holds only a sample of each."""
Safety = Agree | Seal | Stop | Arrival
Action = (
    Typed | Safety | Proceed | SkipAhead
    | Discard | Calibrate | Swap | ChooseModule | AskMaze | Letters | ChooseBackground
    | Tap | Undo | Kill | Malfunction | Stamp | Strike | Recycle
    | Keep | Choose | AddTime | React | Yield | Reject | Send | Walk | Free
)  # fmt: skip
