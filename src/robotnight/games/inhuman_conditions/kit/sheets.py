"""The pages to read: the rules, the advanced rules, each scenario, and the licence."""

import re
from importlib.resources import files
from typing import TypeAlias

from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.rules.cards import Content
from robotnight.games.inhuman_conditions.rules.options import Options
from robotnight.printing.advice import how_to_print
from robotnight.printing.book import Book
from robotnight.printing.kit import Job
from robotnight.printing.prose import Block, Table, Text

KitJob: TypeAlias = Job[Options, Content]

_ABOUT_PACKS = (
    "This kit was made with a pack. The pack's cards don't come with Robot Night, and some may be the published "
    "game's. The credit for them belongs to whoever wrote them."
)


def _steps(*steps: str, size: float = 10) -> list[Block]:
    return [Text(step, size, lead=f"{number}.") for number, step in enumerate(steps, start=1)]


def rules(book: Book, job: KitJob) -> None:
    opening = (
        "An Investigator has five minutes to tell whether a Suspect is a Human or a Robot. For two players. Keep each "
        "module's cards together, set the Perma-Penalty and the sealed file aside, and find a pen and a timer."
    )
    left = [
        book.heading("The paperwork"),
        *_steps(
            "The Investigator draws three Penalties and discards one, and the Suspect discards another. The Suspect "
            "performs the one that is left three times, so that both know what counts. Either may swap it for a "
            "discard.",
            "The Suspect picks a module. The Investigator takes its cover sheet, keeps the key on it hidden, and asks "
            'about the order of its letters, such as "Which comes after C?"',
            "The Suspect shuffles the module's twelve Inducers, and draws one in secret. A Human solves its maze. A "
            "Robot is shown the answer, and uses the time to read its card. Go on once the answer is right.",
            "A right first answer earns a choice of three Backgrounds, and a wrong one the top card. The Suspect gives "
            "a name, and one detail of that life.",
            "The Investigator reads the cover sheet aloud, and starts five minutes.",
        ),
        book.heading("The interview"),
        Text(
            "Ask anything. Primary prompts open a topic, and secondary ones follow it up. Known faults lists the "
            "module's Robots, and both may read it. A Robot's card is in force only once the clock runs, and its "
            "player judges what counts. The Suspect wants to be stamped HUMAN."
        ),
        Text("has no rule, but had better avoid the Penalty.", lead="A Human"),
        Text(
            "has a restriction. It pays for each slip by performing the Penalty once, afterwards and never in advance.",
            lead="A Patient Robot",
        ),
        Text(
            "has three drives. It completes two, waits ten seconds, and slaps the table to kill the Investigator. It "
            "can't win any other way.",
            lead="A Violent Robot",
        ),
    ]
    endings = [
        ("A Human stamped HUMAN", "Both"),
        ("A Human stamped ROBOT", "Nobody"),
        ("A Robot stamped ROBOT", "The Investigator"),
        ("A Robot stamped HUMAN, or a kill", "The Suspect"),
    ]
    right = [
        book.heading("The verdict"),
        Text(
            "To stamp, lay a token on the form. ROBOT may be stamped at any time. When the time is up, ask one Final "
            "Question. HUMAN may be stamped only once that has been answered. A Robot that still owes anything can't "
            "finish that answer: it settles up, kills, or malfunctions until it is stamped ROBOT."
        ),
        Table([("Ending", "Who wins"), *endings], (3, 2)),
        Text("After HUMAN, shake hands. A Robot does it weirdly. Then swap chairs."),
        Text(
            "Stamp a Human ROBOT, and you write their family an apology and take this token. The next time that you "
            "are the Suspect you get the top Background, or if you fail the maze too, any that the Investigator "
            "likes.",
            lead="The Mark of Shame.",
        ),
        book.heading("Words on the cards"),
        Text("To point at a thing with a noun or a pronoun.", lead="Mention."),
        Text("To give any detail of a thing. Naming it isn't enough.", lead="Describe."),
        Text("One event or situation that is talked about.", lead="Scenario."),
        Text("All that you say to one question.", lead="Answer."),
        Text("Whoever or whatever a scenario is mainly about.", lead="Subject."),
        *how_to_print(book, hides_faces=True),
    ]
    book.sheet("Rules", "Inhuman Conditions", opening, left, right)


def advanced(book: Book, job: KitJob) -> None:
    left = [
        book.heading("Continuous Catalyzation"),
        Text(
            "Ask a maze question with one letter for its answer, and copy the key onto the form from that letter on. "
            "In each minute the Suspect must say the next letter. After a wrong or missed one the Investigator may "
            "call a strike, one at a time. With two strikes they may recycle the Suspect, and win.",
            11,
        ),
        book.heading("The Perma-Penalty"),
        Text(
            "Lay it beside the chosen Penalty. Both are in play, and a Robot may use either, or one of each. Something "
            "refers to your Background only if it is likelier of such a person than of anyone.",
            11,
        ),
        book.heading("Sealed Files"),
        Text(
            "Use the sealed file for a Background, and play as yourselves. Read this out first, and to anyone who "
            "joins:",
            11,
        ),
        Text(
            "These questions can get personal, so we play this way only if everyone wants to. You needn't tell the "
            "truth. You may rule out any module. Touch the sealed file, or say that a topic is sealed, and we move "
            "on at once: it counts as nothing in the game. Anyone may stop the game. Nobody will ask why, now or "
            "later.",
            11,
            "bold",
        ),
    ]
    right = [book.heading("How a Robot might shake hands"), *(Text(line, 11) for line in job.content.handshakes)]
    book.sheet(
        "Advanced rules", "Advanced rules", "They can be combined. The first is for the interview only.", left, right
    )


def scenarios(book: Book, job: KitJob) -> None:
    _calibration_night(book)
    _great_debate(book, job.content)
    _two_roombas(book)


def _calibration_night(book: Book) -> None:
    opening = "For 3 to 6. You are all new Robots at a party. Spot who has the most restrictions, and hide your own."
    sums = [
        ("Fewer than someone", "own + (chosen \u2212 own) \u2212 votes"),
        ("The most, or as many", "own + (own \u2212 chosen) \u2212 votes, and 1 less if chosen equals own"),
    ]
    blanks = [(" ",) * 5] * 6
    page = [
        book.heading("Setting up"),
        *_steps(
            "Each takes a different module, shuffles its three Patient Robots with three Humans, and deals one to "
            "every player. Put the rest aside unseen.",
            "Keep one card and pass the others left, until all are kept. Hold them so that the backs show.",
            "Draw one Penalty more than there are players. Each discards one in turn, and the last is in play.",
            "Each draws three Backgrounds and keeps one. Lay out two primary prompts from each module.",
            size=11,
        ),
        book.heading("Playing"),
        Text(
            "Set three minutes a player. Take turns to ask the table a question, which the others answer in order. "
            "Every answer must touch on your Background. All your restrictions hold whenever you speak, and each "
            "slip costs a Penalty. When time is up, each makes a last statement with a joke or a compliment in it. "
            "Whoever still owes a Penalty after that malfunctions. Then all point at someone who they think holds "
            "more Patient cards than they do, and show their cards.",
            11,
        ),
        book.heading("Scoring"),
        Text("Own and chosen are the Patient cards held by you and by your choice. Votes are those cast for you.", 11),
        Table([("You hold", "Your score"), *sums], (1, 2.4), 11),
        Text(
            "The highest score wins. Put a tie to the vote, for the best joke or compliment. If that ties, share it.",
            11,
        ),
        Table(
            [("Player", "Own", "Chosen", "Votes", "Score"), *blanks], (3, 1, 1, 1, 1), 11, padding=0.8, to_fill_in=True
        ),
    ]
    book.sheet("Calibration Night", "Calibration Night", opening, page)


def _great_debate(book: Book, content: Content) -> None:
    opening = "For 4 or more: a Moderator, three Candidates, and an audience. One Candidate is a Robot."
    clock = [
        ("Introductions", "30 seconds each"),
        ("Each in the spotlight", "1 minute with the Moderator, then 45 seconds with each rival"),
        ("Closing remarks", "30 seconds each"),
    ]
    left = [
        book.heading("Setting up"),
        *_steps(
            "Agree on an office to run for, a value to uphold, and a module. The Moderator takes its prompts.",
            "Shuffle two Humans with one Robot card drawn unseen, and deal them to the Candidates.",
            "The Moderator names a letter of the key. The Candidates give the next in turn, twice each.",
            "Draw four Penalties. Each Candidate discards one, then picks one of three Backgrounds.",
        ),
        book.heading("The debate"),
        Table([("Phase", "Time"), *clock], (2, 3)),
        Text(
            "The Moderator chooses the order, and may add time or cut it. The audience cheers and boos. On the cards, "
            "read Moderator for Investigator. Nobody kills, but a Robot that still owes anything after its closing "
            "remarks malfunctions."
        ),
        book.heading("The election"),
        Text(
            "The Moderator sends one Candidate for a spinal tap. That player loses, and votes with the audience for "
            "one of the other two. The Moderator breaks a tie. Then the Robot owns up."
        ),
        Text(
            "The Moderator wins by tapping the Robot. Whoever is elected wins, and so does a Robot that wasn't tapped. "
            "In the audience you win by backing the winner, or by both cheering and booing."
        ),
    ]
    right = [
        book.heading("Offices to run for"),
        Table([("Office", "Value"), *((p.office, p.value) for p in content.platforms)], (5, 3)),
    ]
    book.sheet("The Great Debate", "The Great Debate", opening, left, right)


def _two_roombas(book: Book) -> None:
    opening = "For 6 to 20, by Alan Gerding. Half of the janitors are Robots. Sort them out, and free the rest."
    page = [
        book.heading("Setting up"),
        *_steps(
            "Two players are Investigators, or three if you are an odd number. The rest are janitors, with no other "
            "Background.",
            "Take one module for every two janitors. From each, draw one Human and one Patient Robot unseen. Shuffle "
            "them all, and deal one to each janitor.",
            "Share out two primary and two secondary prompts from each module between the Investigators who lead a "
            "room.",
            "Draw two Penalties. Replace any that a majority dislikes, until both stand. Deal one to each room.",
            "Split the janitors evenly between two rooms, out of earshot, each with its lead. Each janitor says the "
            "three letters that follow A in their maze.",
            size=12,
        ),
        book.heading("Three rounds of five minutes"),
        Text(
            "A lead questions only their own room. Janitors may talk among themselves, and their restrictions always "
            "hold. A Robot pays for a slip with the Penalty of the room that it is in now.",
            12,
        ),
        Text(
            "Before a round ends, each lead picks up to half of their room, rounded down, to go across. If they have "
            "picked nobody, nobody goes. Two Investigators may meet between the rooms. With three, the leads never "
            "leave their rooms, and the third is their only link.",
            12,
        ),
        book.heading("The end"),
        Text(
            "After the third exchange, a Robot that still owes a Penalty malfunctions. The Investigators meet, and "
            "have a minute to agree on the room that goes free. If they can't, they lose, and a coin picks it. Its "
            "janitors win. The Investigators win if no Robot is among them.",
            12,
        ),
    ]
    book.sheet("Two Roombas and a Broom", "Two Roombas and a Broom", opening, page)


def licence(book: Book, job: KitJob) -> None:
    text = files("robotnight.games.inhuman_conditions").joinpath("LICENSE.md").read_text("utf-8")
    text = re.sub(r"\[(.*?)\]\((.*?)\)", r"\1, \2", re.sub("[<>]", "", text))
    if job.content != built_in():
        text = text.replace("Every card, text and picture is new", "Our own cards, texts and pictures are new")
        text += f"\n{_ABOUT_PACKS}"
    credit, *rest = text.replace("This folder, with all its cards and\nlines,", "This kit").split("\n\n")[1:]
    book.sheet("Licence", "Licence and credit", credit, [Text(paragraph, 12, gap=0.8) for paragraph in rest])
