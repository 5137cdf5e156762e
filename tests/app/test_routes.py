import pytest

from bot.host.settings import Settings
from bot.live.ids import CellButton, ControlButton
from bot.runtime.client import Spoilsweeper


def test_a_prefix_that_is_given_twice_is_an_error_and_keeps_its_handler():
    bot = Spoilsweeper(Settings.parse({}))
    bot.route(print, CellButton)
    first = bot.routes["play1"]
    with pytest.raises(ValueError, match="play1"):
        bot.route(print, ControlButton)
    assert bot.routes == {"play1": first}
