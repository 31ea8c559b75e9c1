"""Unicode is read as it is. Anything else is a guess, and says so."""

import pytest

from robotnight.packs import limits
from tests.support.packs import INHUMAN, content, problems, warnings


def penalties(data):
    return [card["text"] for card in content(INHUMAN, data)["penalties"]]


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("Zażółć gęślą jaźń", "cp1250", "Windows-1250"),
        ("Příliš žluťoučký kůň", "cp1250", "Windows-1250"),
        ("Скажите спасибо.", "cp1251", "Windows-1251"),
        ("Dis « merci » à l’élève.", "cp1252", "Windows-1252"),
        ("Πες ευχαριστώ δύο φορές.", "cp1253", "Windows-1253"),
        ("תגיד תודה פעמיים", "cp1255", "Windows-1255"),
        ("พูดขอบคุณสองครั้ง", "cp874", "Windows-874"),
        ("说两次谢谢你好吗", "cp936", "Windows-936"),
        ("說兩次謝謝你好嗎", "cp950", "Windows-950"),
    ],
)
def test_a_code_page_is_guessed_with_a_warning_that_names_it(text, encoding, named):
    data = f"Penalty\r\n{text}\r\n".encode(encoding)
    (warning,) = warnings(INHUMAN, data)
    assert penalties(data) == [text]
    assert f"read as {named}" in warning
    assert "UTF-8" in warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"])
@pytest.mark.parametrize("text", ["Hum.", "Café", "Zażółć gęślą jaźń", "说两次谢谢 🤖"])
def test_unicode_gives_no_warning(text, encoding):
    data = f"Penalty\n{text}\n".encode(encoding)
    assert (penalties(data), warnings(INHUMAN, data)) == ([text], [])


def test_the_only_accent_may_be_at_the_end_of_the_largest_file():
    data = ("Penalty" + "\n" * (limits.FILE_BYTES - 20) + "Café\n").encode()
    assert penalties(data) == ["Café"]


def test_a_picture_is_not_text():
    assert "This is not text." in problems(INHUMAN, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))[0]
