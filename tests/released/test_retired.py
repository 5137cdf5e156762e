"""The helpers that only older programs call still do their jobs."""

from bot.buttons import Request, copy

from bot.cli.streams import for_terminal
from bot.live.start import Terms
from bot.render.markdown import counted


def test_a_request_writes_and_reads_its_id():
    request = Request.read("medium:1:emoji:2026-12-25:<:ab:12>")
    assert request.custom_id("copy") == "board1:copy:medium:1:emoji:2026-12-25:<:ab:12>"
    assert "||<:ab:12>||" in copy("154100880817D8NC", request, 1)[0].text


def test_terms_write_and_read_their_fields():
    terms = Terms.read("9:8:10:hard:0:1")
    assert terms == Terms((9, 8, 10), "hard", tap=False, solo=True)
    assert terms.fields == "9:8:10:hard:0:1"


def test_english_helpers():
    assert (counted(1, "mine"), counted(0, "mine")) == ("1 mine", "0 mines")
    assert (
        for_terminal("Try `width: 9 height: 8`, not `mines`.")
        == "Try --width 9 --height 8, not --mines."
    )
