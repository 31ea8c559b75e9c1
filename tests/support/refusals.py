import pytest

from robotnight import IllegalAction


def refuses(match, seat, action, why):
    before = match.record()
    assert action not in match.legal(seat)
    with pytest.raises(IllegalAction, match=why):
        match.act(seat, action)
    assert match.record() == before
