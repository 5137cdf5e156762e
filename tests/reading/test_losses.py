import pytest

from bot.cli.solving import check_text


def lost(text):
    verdict = check_text(text)
    assert verdict.lost
    assert verdict.finding.startswith("**Just before the mine went off**")
    return verdict


def test_a_mine_that_could_be_proved_comes_with_its_proof():
    verdict = lost("? ? ? ?\n1 2 💥 ?\n0 1 1 ?\n0 0 0 ?")
    assert (verdict.fatal, verdict.rows[1], verdict.chance) == ((2, 1), "12##", 0)
    assert "C2 was provably a mine." in verdict.finding
    assert verdict.move in verdict.safe


def test_a_needless_guess_comes_with_the_safe_move():
    verdict = lost("? ? ? 💥\n1 1 ? ?")
    assert "D1 was a needless guess" in verdict.finding
    assert "C1 and C2 are safe" in verdict.finding
    assert verdict.verdict == "needless"


def test_a_forced_guess_comes_with_its_chance():
    verdict = lost("Mines: 1\n0 1 💥\n0 1 ?")
    assert "C1 was a forced guess, at a risk of 50" in verdict.finding
    assert verdict.chance == 0.5


def test_the_other_mines_that_show_were_hidden_just_before():
    verdict = lost("💣 ? ? 💥\n1 1 ? *")
    assert (verdict.rows, verdict.fatal) == (["####", "11##"], (3, 0))


@pytest.mark.parametrize(
    ("text", "finding"),
    [("💥 ? ? 💥\n1 1 ? ?", "there was a safe move"), ("0 1 💥 ?\n0 1 ? 💥", "no safe move")],
)
def test_with_no_telling_which_mine_it_still_says_whether_a_move_was_safe(text, finding):
    verdict = lost(text)
    assert verdict.fatal is None
    assert finding in verdict.finding
