import importlib
import sys

import pytest


@pytest.mark.parametrize(
    ("adapter", "needs"), [("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel"), ("textarena", "textarena")]
)
def test_a_missing_extra_names_the_install_command(adapter, needs, monkeypatch):
    monkeypatch.setitem(sys.modules, needs, None)
    monkeypatch.delitem(sys.modules, f"robotnight.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=r'pip install "\.\[rl\]"'):
        importlib.import_module(f"robotnight.adapters.{adapter}")
