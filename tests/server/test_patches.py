"""A patch turns the old value's JSON into the new one's."""

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import UNSET, Struct

from robotnight.server.protocol.patches import Patcher
from tests.support.patches import patched

quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


class Pair(Struct, tag=True, rename={"right": "length"}):
    left: object
    right: object


class Other(Struct, tag=True):
    left: object


class Row(Struct, array_like=True):
    first: object


class Sparse(Struct, omit_defaults=True):
    value: object = None


class Optional(Struct):
    value: object = UNSET


def lists_of(items):
    return st.lists(items, max_size=4) | st.lists(items, max_size=4).map(tuple)


VALUES = st.recursive(
    st.sampled_from([None, 0, 1, "", "=", Optional()]),
    lambda inner: st.one_of(
        lists_of(inner),
        st.builds(Pair, inner, inner),
        st.builds(lambda kind, value: kind(value), st.sampled_from([Other, Row, Sparse, Optional]), inner),
        st.dictionaries(st.sampled_from(["=", "drop", "0"]), inner, max_size=2),
    ),
    max_leaves=6,
)


def changed(draw, value):
    """Mostly a value of the same shape, since any other is just sent whole."""
    if draw(st.integers(0, 5)) == 5:
        return draw(VALUES)
    if isinstance(value, list | tuple):
        kept = value[draw(st.integers(0, 2)) :][: draw(st.sampled_from([None, None, 1, 2]))]
        return type(value)([*(changed(draw, item) for item in kept), *draw(st.lists(VALUES, max_size=2))])
    if isinstance(value, Struct):
        return type(value)(*(changed(draw, field) for field in msgspec.structs.astuple(value)))
    return value


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def check(patcher, old, new):
    patch = as_json(patcher.between(old, new))
    assert patched(as_json(old), patch) == as_json(new)
    return patch


@settings(quick, max_examples=60)
@given(st.lists(st.builds(Pair, VALUES, lists_of(VALUES)), max_size=4), st.data())
def test_applying_a_patch_gives_the_new_value(old, data):
    one, another, patcher = changed(data.draw, old), changed(data.draw, old), Patcher()
    for pair in ((old, one), (old, another), (another, one), (one, old)):
        check(patcher, *pair)


A, B, C = (Pair(name, 0) for name in "abc")


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        (A, A, {}),
        (A, Pair("a", None), {"length": None}),
        (A, Other("a"), {"=": as_json(Other("a"))}),
        ([A, B], [A, Pair("b", 1)], {"1": {"length": 1}}),
        ([A, B], [B, C], {"drop": 1, "1": {"=": as_json(C)}}),
        ([A, B, C], [B], {"drop": 1, "length": 1}),
        ([1, 2], [1, 3], [1, 3]),
        ({"a": 1, "b": 2}, {"a": 1}, {"=": {"a": 1}}),
        (Optional(1), Optional(), {"=": {}}),
        (Optional(), Optional(1), {"=": {"value": 1}}),
    ],
)
def test_a_patch_names_only_what_changed_where_it_can(old, new, patch):
    assert check(Patcher(), old, new) == patch
