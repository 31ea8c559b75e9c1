"""Most errors are rare, so the catalogues are checked against the source, and not by causing each error."""

import ast
from collections import Counter
from importlib import import_module
from pathlib import Path
from string import Formatter

import robotnight
from robotnight.kernel.errors import Sentence

PACKAGE = Path(robotnight.__file__).parent
NODES = [
    (".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"), node)
    for path in sorted(PACKAGE.rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
CATALOGUES = [
    getattr(import_module(module), node.name)
    for module, node in NODES
    if isinstance(node, ast.ClassDef) and "Catalogue" in map(ast.unparse, node.bases)
]
NAMES = {catalogue.__name__ for catalogue in CATALOGUES}
SENTENCES = [each for catalogue in CATALOGUES for each in vars(catalogue).values() if isinstance(each, Sentence)]
CALLS = [(module, node) for module, node in NODES if isinstance(node, ast.Call)]


def sentence_at(module, node):
    """Returns the sentence that an expression such as `Errors.not_your_turn` names, or None."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in NAMES:
        return getattr(getattr(import_module(module), node.value.id), node.attr)
    return None


def test_every_call_gives_exactly_its_sentences_parameters():
    calls = [(module, call, sentence) for module, call in CALLS if (sentence := sentence_at(module, call.func))]
    assert calls
    for module, call, sentence in calls:
        wanted = {name for _, name, _, _ in Formatter().parse(sentence.english) if name}
        assert {given.arg for given in call.keywords} == wanted, f"{module}, line {call.lineno}"


def test_every_sentence_is_used():
    used = {sentence_at(module, node) for module, node in NODES}
    assert [sentence.key for sentence in SENTENCES if sentence not in used] == []


def test_keys_are_unique():
    assert [key for key, count in Counter(sentence.key for sentence in SENTENCES).items() if count > 1] == []


def test_a_games_keys_start_with_its_id():
    for game in robotnight.game_ids():
        assert import_module(f"robotnight.games.{game.replace('-', '_')}.rules.errors").Errors.prefix == f"{game}."


def test_only_a_catalogue_makes_an_illegal_action():
    makers = {module for module, call in CALLS if ast.unparse(call.func).endswith("IllegalAction")}
    assert makers == {"robotnight.kernel.errors"}
