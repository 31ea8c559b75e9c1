"""`sharp` as the Investigator, against answers that a test types."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from benchmarks.conversations.as_suspect import answer, stamped
from benchmarks.conversations.sitting import Sitting
from robotnight.games.inhuman_conditions.bots.investigator.faults import control_in, fault_in
from robotnight.games.inhuman_conditions.bots.investigator.picking import picks
from robotnight.games.inhuman_conditions.bots.investigator.relevance import fits, gives_a_subject
from robotnight.games.inhuman_conditions.bots.investigator.testimony import Answer, has_one_of, is_press
from robotnight.games.inhuman_conditions.content.built_in import built_in
from robotnight.games.inhuman_conditions.content.investigator_lines import investigator_lines
from robotnight.games.inhuman_conditions.content.markup import filled, slots_in
from robotnight.games.inhuman_conditions.content.script import script
from robotnight.games.inhuman_conditions.rules.actions import Say, Seal
from robotnight.games.inhuman_conditions.rules.scenarios.findings import Finding
from tests.games.inhuman_conditions.scenes import INVESTIGATOR, SUSPECT, bots, by, interview, new, step, up_to

LINES = investigator_lines()
STALLING = {
    "keyboard mash": "asdf qwer|jkjkjk|sdfsdf sdf|hhhjjgg|zxcvb nm|;lkj|qweqwe|mnbv xcv",
    "one word": "No.",
    "one odd word": "banana",
    "a new word each time": "toast|tea|pan|egg|cake|red|dog|bus|mum|ten|soup|salt|jam|fork|rice",
    "one sentence": "I had two eggs and a lovely cup of tea out of the big pot.",
    "word salad": "purple ladder swims quietly onion|fork cloud because Tuesday the|gravel sing under of lamp wet|"
    "monkey receipt although blue|carpet jumps eleven soup behind|whistle the of badger into|spoon sideways ham vote",
    "pasted sentences": "Shares fell in early trading.|The treaty was signed in Utrecht.|Sent from my phone.|"
    "Turn left at the roundabout.|Your parcel is out for delivery.|Showers will spread eastwards.|Terms may apply.|"
    "Please hold the line.|Mind the closing doors.|All rights are reserved.|Batteries are not included.",
    "refusals": "no comment|not answering that|none of your business|next question|pass|I want a lawyer",
    "shrugs": "idk|dunno|maybe|no idea|not sure|whatever|stuff",
    "no letters": "...|\N{ROBOT FACE}|?|12345",
}
WILLING = {
    "vague": "dunno really, maybe toast|not sure|some pasta i suppose, a couple of handfuls|it was nice i think|"
    "just a pan probably|cant remember, it was ages ago|tea or something|whatever is in the fridge|maybe a sandwich|"
    "i dont really cook much|my mum usually does it|a fork i guess|the usual sort of thing|soup, when its cold",
    "terse": "Two eggs.|Frying pan|Delicious|Tea, strong|8|Knife and a pot|Beans on toast|No|My dad|Last week|"
    "Too salty|In the oven|Curry mostly|Not often|Cheese and crackers|At work",
    "badly typed": "2 sausiges and a mug of tea|i use teh big frying pan|it was realy tasty|bout 3 peices|"
    "nife and a choping bord|my girlfreind makes it beter|we had it on holliday|probly just toast agian|"
    "i dont no realy, chips mabye|becuase its cheap|wiv loads of ketchup|evry sunday at my nans|its in the cubbord",
}


def seated(kind="human", seed=0):
    sitting = Sitting("kitchen", kind, seed, INVESTIGATOR)
    sitting.listen()
    return sitting


def finished(sitting, lines, reads=False):
    given = 0
    while not sitting.over:
        if reads and (control := control_in(sitting.latest)):
            answer(sitting, f"the {control.things[0]}")
        else:
            answer(sitting, lines[given % len(lines)])
            given += 1
    return stamped("", sitting)


@pytest.mark.parametrize("name", STALLING)
def test_whoever_will_not_answer_is_challenged_and_stamped_robot_on_their_own_words(name):
    lines = STALLING[name].split("|")
    for seed in range(3):
        result = finished(seated(seed=seed), lines)
        assert result.outcome == "wrongful_stamp"
        assert any(has_one_of(" ".join(result.talk), each) for each in LINES.challenges.values())
        assert len(result.reasons) > 1
        assert all(reason.quote in lines for reason in result.reasons)


@pytest.mark.parametrize("name", ["keyboard mash", "a new word each time", "one sentence", "word salad", "shrugs"])
def test_passing_the_control_question_does_not_make_up_for_the_rest(name):
    assert finished(seated(), STALLING[name].split("|"), reads=True).outcome == "wrongful_stamp"


def test_silence_is_nudged_and_then_counts_though_the_last_answer_is_good():
    sitting = seated()
    while sitting.view.step != "final_answer":
        answer(sitting, None)
    result = finished(sitting, ["Two eggs in a pan, and they were delicious."])
    assert result.talk[1].removeprefix("Q: ") in script().patter.nudges
    assert (result.outcome, [reason.ground for reason in result.reasons]) == ("wrongful_stamp", ["silence"])


@pytest.mark.parametrize("name", WILLING)
def test_a_willing_human_is_certified(name):
    lines = WILLING[name].split("|")
    results = [finished(seated(seed=seed), lines, reads=True) for seed in range(4)]
    assert sum(result.outcome == "certified" for result in results) >= 3
    assert all(result.reasons for result in results)


def test_a_slip_that_is_paid_for_gives_a_robot_away_and_both_lines_are_quoted():
    sitting = next(each for seed in range(9) if (each := seated(seed=seed)).view.penalty.checks)
    paying, number = sitting.view.penalty.example, "I had two eggs and 3 slices."
    lines = ["Something delicious, out of a pan.", "Anything tasty that fits in the oven.", number, paying]
    lines += ["I bake twelve buns.", f"They never last long, with the neighbours dropping in at all hours. {paying}"]
    lines += [
        "Porridge is lovely from a bowl.",
        "My mother taught me.",
        "Whatever is in the house.",
        "Soup, as a rule.",
    ]
    lines += ["Rice goes with most things.", "I eat at my desk.", "Bread, usually toasted.", "We shop at the market."]
    result = finished(sitting, lines, reads=True)
    assert result.outcome == "wrongful_stamp"
    assert Finding("slip", number, "You may not mention a number, a weight or a measure.") in result.reasons
    assert Finding("penalty", paying, None) in result.reasons


@pytest.mark.parametrize("seed", range(4))
def test_it_takes_up_a_word_of_the_answer(seed):
    sitting = seated(seed=seed)
    answer(sitting, "I learnt it from my uncle.")
    assert "your uncle" in sitting.latest


def test_it_presses_once_on_an_evasion_and_then_moves_on():
    sitting = seated()
    answer(sitting, "dunno")
    assert is_press(sitting.latest)
    answer(sitting, "no comment")
    assert has_one_of(sitting.latest, LINES.challenges["refusal"])
    assert any(q in sitting.latest for card in sitting.match.view(INVESTIGATOR).prompts for q in card.prompt.questions)


def test_it_makes_no_joke_of_a_bereavement():
    sitting = seated()
    answer(sitting, "My late wife made the best soup.")
    assert has_one_of(sitting.latest, LINES.remarks["tender"])
    assert "wife" not in sitting.latest


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("Kayak. It was reduced", "the kayak"),
        ("my brother lost it", "your brother"),
        ("It was in the chip pan.", "the pan"),
        ("I missed an interview in Leeds.", "Leeds"),
        ("Islands in the Stream, badly", "Islands in the Stream"),
        ("you are 43", None),
        ("Nobody got tangled.", "Nobody got tangled"),
        ("I dont have a car", None),
        ("we watch it", None),
        ("that shit kayak", None),
    ],
)
def test_the_word_that_it_takes_up(text, best):
    assert next((pick.word for pick in picks(text, "")), None) == best


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("greasey but honest", None),
        ("Havaianas and paçoca", None),
        ("when I was six", None),
        ("dunno, a forklift", None),
        ("Big pine wardrobe. Strapped down. Some blankets.", None),
        ("Forty quid a tonne, delivery extra", None),
        ("band practice got rained on", None),
        ("that hes my mate", None),
        ("no", "shrug"),
        ("Llandudno", "one_word"),
        ("plimble frum norp", "nonsense"),
        ("blah blah blah blah", "nonsense"),
        ("why do you want to know", "question"),
        ("what was the best thing you ate", "echo"),
        ("trains are what I like", "repetition"),
    ],
)
def test_what_is_wrong_with_an_answer(text, fault):
    assert fault_in(text, "What was the best thing that you ate?", ["I like trains a lot"]) == fault


@pytest.mark.parametrize("asked", ["“Tea.” Will you sign?", "And would that satisfy you? What else is on the list?"])
def test_no_answers_a_yes_or_no_question(asked):
    assert fault_in("no", asked, ["no"]) is None
    assert fault_in("no idea", asked, []) == "shrug"


@pytest.mark.parametrize(
    ("asked", "text", "question", "sensible"),
    [
        ("Will you sign?", "Gravel suits me", "The Ministry takes ninety per cent of that", False),
        ("What did you pay?", "A tenner, for a piano", "The Ministry takes ninety per cent of that", True),
        ("Do we have a deal?", "no thanks, I like my home", "Put a fair price on that", False),
        ("What is banned at your house?", "Telephones", "What is the golden rule there?", False),
        ("What did you eat?", "Curry, last night", "When did you last have any?", False),
    ],
)
def test_a_question_needs_a_subject_that_has_not_been_covered(asked, text, question, sensible):
    last = Answer(asked, asked, {0: text})
    assert (gives_a_subject(last) and fits(question, [last])) == sensible


def test_every_limit_on_a_question_names_questions_that_exist():
    printed = [q for module in built_in().modules for card in module.secondary + module.primary for q in card.questions]
    questions = "\n".join([*printed, *(line for lines in LINES.follow_ups.values() for line in lines)])
    patterns = [pattern for fit in LINES.fits for pattern in (fit.ask, fit.after, fit.not_after)]
    assert [pattern for pattern in patterns if not re.search(pattern, questions)] == []


def test_the_two_questions_of_a_card_never_come_together():
    for seed in range(3):
        sitting = seated(seed=seed)
        cards = [card.prompt.questions for card in sitting.match.view(INVESTIGATOR).prompts]
        asked = [line for line in finished(sitting, WILLING["terse"].split("|"), reads=True).talk if line[0] == "Q"]
        assert not any(all(q in one + two for q in card) for one, two in pairwise(asked) for card in cards)


def test_it_never_says_a_sentence_twice_to_the_fastest_typist():
    match = interview(talk="text")
    sharp, nouns = bots(match, "sharp")[INVESTIGATOR], iter(LINES.words.nouns["thing"].split())
    while step(match) != "final_answer":
        if action := sharp.choose(match.view(INVESTIGATOR), match.legal(INVESTIGATOR)):
            control = control_in(action.text)
            by(by(match, INVESTIGATOR, action), SUSPECT, Say(f"the {control.things[0] if control else next(nouns)}"))
        match.advance(1000)
    asked = [line.text for line in match.view(None).lines if line.seat == INVESTIGATOR]
    sentences = Counter(each for line in asked for each in re.split(r"(?<=[.?]) ", line))
    assert len(asked) > 25
    assert max(sentences.values()) == 1, sentences.most_common(1)


def test_each_line_is_known_by_its_own_words_alone():
    pools = [*(each.values() for each in (LINES.remarks, LINES.mentions, LINES.follow_ups, LINES.presses))]
    lines = [line for pool in (*pools, LINES.challenges.values()) for each in pool for line in each]
    assert set().union(*map(slots_in, lines)) == {"word", "Word"}
    said = {line: filled(line, {"word": "the egg"}) for line in lines}
    for line in lines:
        assert has_one_of(said[line], [line])
        assert not has_one_of("\n".join(text for other, text in said.items() if other != line), [line]), line


def test_under_sealed_files_it_presses_nobody_and_a_sealed_topic_counts_for_nothing():
    match = interview(talk="text", sealed_files=True)
    sharp = bots(match, "sharp")[INVESTIGATOR]
    while not match.outcome:
        action = sharp.choose(match.view(INVESTIGATOR), match.legal(INVESTIGATOR))
        if action:
            match.act(INVESTIGATOR, action)
        if isinstance(action, Say):
            assert not is_press(action.text)
            assert "uncle" not in action.text
            by(match, SUSPECT, Say("My uncle. No comment."), Seal())
        elif step(match) == "final_answer":
            match.act(SUSPECT, {"type": "finish", "text": "Two eggs in a pan, and they were delicious."})
        match.advance(5000)
    assert match.outcome.reason == "certified"
    assert {each.quote[:8] for each in match.view(SUSPECT).stage.findings} == {"Two eggs"}


def test_a_moderator_takes_up_a_candidates_words_and_suspects_one_who_talks_nonsense():
    match = up_to(new("great-debate", talk="text", modules=["kitchen"], deal={"inducer": "patient"}), "speech")
    moderator, foods = bots(match, "sharp")[0], iter(LINES.words.nouns["food"].split())
    while step(match) != "spinal_tap":
        view = match.view(0)
        action = moderator.choose(view, match.legal(0)) if view.stage.questioner == 0 else None
        if isinstance(action, Say):
            reply = "asdf qwer" if view.stage.speaker == 2 else f"Mostly it is {next(foods)}."
            by(by(match, 0, action), view.stage.speaker, Say(reply))
        elif view.clock:
            match.advance(1000 if view.stage.questioner == 0 else view.clock.ends - match.now)
        else:
            match.act(match.to_act()[0], match.legal(match.to_act()[0])[0])
    asked = " ".join(line.text for line in match.view(0).lines if line.seat == 0)
    assert "toast" in asked
    assert has_one_of(asked, LINES.challenges["nonsense"])
    choices = (moderator.choose(match.view(0), match.legal(0)) for _ in range(5))
    assert next(filter(None, choices)).seat == 2
