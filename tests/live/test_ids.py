"""The IDs on released messages. Never change these."""

import pytest

from cogs.help import TopicMenu
from cogs.play.ids import (
    AgainButton,
    CellButton,
    CellMenu,
    Control,
    ControlButton,
    HintButton,
    PageButton,
    ReviewButton,
    Seen,
    WholeButton,
)

PINNED = {
    "play1:11:tap:4:0:hidden": CellButton(11, "tap", 4, 0, Seen.HIDDEN),
    "play1:11:tap:0:3:flag": CellButton(11, "tap", 0, 3, Seen.FLAG),
    "play1:11:tap:1:2:open": CellButton(11, "tap", 1, 2, Seen.OPEN),
    "play1:11:mode": ControlButton(11, Control.SWITCH_MODE),
    "play1:11:form": ControlButton(11, Control.OPEN_FORM),
    "play1:11:moves": ControlButton(11, Control.SEND_FORM),
    "play1:11:quit": ControlButton(11, Control.GIVE_UP),
    "play1:11:continue": ControlButton(11, Control.CONTINUE),
    "play1:11:reveal": ControlButton(11, Control.REVEAL),
    "cells1:11:dig:0": CellMenu(11, "dig", 0),
    "cells1:11:flag:1": CellMenu(11, "flag", 1),
    "page1:11:more:8:0": PageButton(11, "more", 8, 0),
    "whole1:11": WholeButton(11),
    "review1:11:": ReviewButton(11),
    "review1:11:2": ReviewButton(11, 2),
    "help1:": TopicMenu(),
    "playhint1:11": HintButton(11),
    "again1:30:16:99:hard:0:1": AgainButton(30, 16, 99, "hard", tap=False, solo=True),
}


@pytest.mark.parametrize(("custom_id", "button"), PINNED.items(), ids=PINNED)
def test_each_kind_writes_and_reads_the_released_string(custom_id, button):
    assert button.custom_id == custom_id
    assert type(button).read(custom_id.partition(":")[2]) == button
