import pytest

from bot.host.settings import Settings
from bot.runtime.client import Spoilsweeper
from cogs.play.ids import CellButton, ControlButton


def test_a_prefix_that_is_given_twice_is_an_error_and_keeps_its_handler():
    bot = Spoilsweeper(Settings.parse({}))
    bot.route(print, CellButton)
    first = bot.routes["play1"]
    with pytest.raises(ValueError, match="play1"):
        bot.route(print, ControlButton)
    assert bot.routes == {"play1": first}
