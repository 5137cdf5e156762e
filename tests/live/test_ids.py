"""The IDs on released messages. Never change these."""

import pytest

from bot.live.ids import AgainButton, CellButton, Control, ControlButton, HintButton, Seen

PINNED = {
    "play1:11:tap:4:0:hidden": CellButton(11, "tap", 4, 0, Seen.HIDDEN),
    "play1:11:tap:0:3:flag": CellButton(11, "tap", 0, 3, Seen.FLAG),
    "play1:11:tap:1:2:open": CellButton(11, "tap", 1, 2, Seen.OPEN),
    "play1:11:mode": ControlButton(11, Control.SWITCH_MODE),
    "play1:11:form": ControlButton(11, Control.OPEN_FORM),
    "play1:11:moves": ControlButton(11, Control.SEND_FORM),
    "play1:11:quit": ControlButton(11, Control.GIVE_UP),
    "playhint1:11": HintButton(11),
    "again1:30:16:99:hard:0:1": AgainButton(30, 16, 99, "hard", tap=False, solo=True),
}


@pytest.mark.parametrize(("custom_id", "button"), PINNED.items(), ids=PINNED)
def test_each_kind_writes_and_reads_the_released_string(custom_id, button):
    assert button.custom_id == custom_id
    assert type(button).read(custom_id.partition(":")[2]) == button
