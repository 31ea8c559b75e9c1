from collections import Counter
from hashlib import blake2b

import pytest

from robotnight.kernel.chance import Chance, seed_bytes

SEED = bytes(range(16))


def chi_squared(counts, kinds):
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_a_draw_is_keyed_blake2b_over_the_labels_and_a_counter():
    chance = Chance(SEED, "roll", 7)
    for counter in range(3):
        digest = blake2b(b"roll\x007\x00" + counter.to_bytes(8, "big"), key=SEED, digest_size=16)
        assert chance.seed() == int(digest.hexdigest(), 16)


def test_draws_never_change_since_stored_records_depend_on_them():
    chance = Chance(SEED, "pinned")
    assert [chance.below(100) for _ in range(5)] == [4, 97, 95, 76, 95]
    assert "".join(chance.shuffled("abcdefgh")) == "afgehdcb"
    assert chance.choice("abcdefgh") == "e"


def test_another_seed_or_label_gives_another_stream():
    streams = [Chance(SEED), Chance(SEED, "ab"), Chance(SEED, "a", "b"), Chance(SEED, "b", "a"), Chance(bytes(16))]
    assert len({stream.seed() for stream in streams}) == 5


def test_every_face_of_a_die_is_as_likely():
    chance = Chance(SEED, "die")
    assert chi_squared(Counter(chance.below(6) for _ in range(12_000)), 6) < 20.5  # p = 0.001


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance(SEED, "shuffle")
    assert chi_squared(Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000)), 24) < 49.7  # p = 0.001


def test_a_limit_near_the_size_of_a_draw_does_not_favour_low_numbers():
    chance = Chance(SEED, "large")
    assert chi_squared(Counter(chance.below(3 << 126) >> 126 for _ in range(3000)), 3) < 13.8  # p = 0.001


@pytest.mark.parametrize("limit", [0, -1, 2**128 + 1])
def test_a_limit_that_no_draw_can_serve_is_refused(limit):
    with pytest.raises(ValueError, match="below"):
        Chance(SEED).below(limit)


def test_without_a_number_each_seed_is_128_fresh_bits():
    seeds = {seed_bytes(None) for _ in range(10)}
    assert [len(seed) for seed in seeds] == [16] * 10
