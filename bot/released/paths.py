"""Where each released name lives today. The product itself uses only the new paths."""

MOVED_MODULES = {
    "bot.buttons": "bot.spoiler.buttons",
    "bot.choices": "bot.app.choices",
    "bot.client": "bot.app.client",
    "bot.config": "bot.host.settings",
    "bot.cooldown": "bot.delivery.cooldown",
    "bot.credentials": "bot.host.credentials",
    "bot.decoding": "bot.inputs.decoding",
    "bot.envfile": "bot.host.envfile",
    "bot.health": "bot.host.health",
    "bot.logs": "bot.host.logs",
    "bot.options": "bot.inputs.options",
    "bot.poster": "bot.app.poster",
    "bot.posts": "bot.spoiler.posts",
    "bot.registration": "bot.app.registration",
    "bot.runner": "bot.app.runner",
    "bot.schedule": "bot.daily.schedule",
    "bot.validation": "bot.inputs.validation",
    "bot.workers": "bot.app.workers",
}

_RETIRED = "bot.released.retired"

# Names that have left their module, and where they are: `module`, or `module:name` if renamed.
MOVED_NAMES = {
    "bot.buttons": {
        "BOARD_PREFIX": "bot.spoiler.ids:BoardButton.prefix",
        "HINT_PREFIX": "bot.spoiler.ids:StopButton.prefix",
        "Request": _RETIRED,
        "hint": "bot.spoiler.hints",
        "hint_message": "bot.render.hints",
    },
    "bot.checker.cells": {"Line": _RETIRED, "read_line": _RETIRED},
    "bot.checker.rows": {
        "BLANKS": "bot.checker.cells",
        "MAX_SIDE": "bot.game.formats.layout:LONGEST_SIDE",
        "NUMBERS": "bot.checker.cells",
        "Row": "bot.checker.margins",
        "find_rows": _RETIRED,
    },
    "bot.cli.streams": {"for_terminal": _RETIRED},
    "bot.game.hints": {"Stop": "bot.game.walk", "walk_to": "bot.game.walk"},
    "bot.live.display": {
        "AGAIN_PREFIX": "bot.live.ids:AgainButton.prefix",
        "HINT_PREFIX": "bot.live.ids:HintButton.prefix",
        "MOVE_PREFIX": "bot.live.ids:ControlButton.prefix",
    },
    "bot.render.markdown": {"counted": _RETIRED},
    "bot.schedule": {
        "read_time": "bot.daily.times",
        "read_zone": "bot.daily.zones",
        "suggest_zones": "bot.daily.zones",
    },
    "cogs.help": {"HELP": "bot.render.manual"},
    "cogs.play": {"OVER": "bot.handlers.games", "SKIPPED": "bot.handlers.games"},
    "cogs.schedule": {"NOT_SET": "bot.handlers.schedules"},
}
