"""Most errors are rare, so the catalogues are checked against the source, and not by causing each error."""

import ast
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from string import Formatter

import robotnight
from robotnight.kernel.errors import Sentence

PACKAGE = Path(robotnight.__file__).parent


@cache
def nodes(kind):
    return [(module, node) for module, tree in trees().items() for node in ast.walk(tree) if isinstance(node, kind)]


@cache
def trees():
    def module(path):
        return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")

    return {module(path): ast.parse(path.read_text("utf-8")) for path in sorted(PACKAGE.rglob("*.py"))}


@cache
def catalogues():
    found = [(module, node) for module, node in nodes(ast.ClassDef) if "Catalogue" in map(ast.unparse, node.bases)]
    return {(module, node.name): getattr(import_module(module), node.name) for module, node in found}


def sentences():
    return [each for one in catalogues().values() for each in vars(one).values() if isinstance(each, Sentence)]


def sentence_at(module, node):
    """Returns the sentence that an expression such as `Errors.not_your_turn` names, or None."""
    owner = node.value.id if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) else None
    if any(owner == name for _, name in catalogues()):
        return getattr(getattr(import_module(module), owner), node.attr)
    return None


def test_every_call_gives_exactly_its_sentences_parameters():
    calls = [(module, call, found) for module, call in nodes(ast.Call) if (found := sentence_at(module, call.func))]
    assert calls
    for module, call, sentence in calls:
        wanted = {name for _, name, _, _ in Formatter().parse(sentence.english) if name}
        assert {given.arg for given in call.keywords} == wanted, f"{module}, line {call.lineno}"


def test_every_sentence_is_used():
    used = {sentence_at(module, node) for module, node in nodes(ast.Attribute)}
    assert [sentence.key for sentence in sentences() if sentence not in used] == []


def test_keys_are_unique():
    assert [key for key, count in Counter(sentence.key for sentence in sentences()).items() if count > 1] == []


def test_a_games_keys_start_with_its_id():
    for game in robotnight.game_ids():
        assert import_module(f"robotnight.games.{game.replace('-', '_')}.rules.errors").Errors.prefix == f"{game}."


def test_only_a_catalogue_makes_an_illegal_action():
    makers = {module for module, call in nodes(ast.Call) if ast.unparse(call.func).endswith("IllegalAction")}
    assert makers == {"robotnight.kernel.errors"}
