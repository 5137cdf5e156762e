"""Where each released name lives today. The product itself uses only the new paths."""

MOVED_MODULES = {
    "bot.buttons": "bot.spoiler.buttons",
    "bot.checker.unfinished": "bot.released.retired",
    "bot.choices": "bot.app.choices",
    "bot.client": "bot.app.client",
    "bot.config": "bot.host.settings",
    "bot.cooldown": "bot.delivery.cooldown",
    "bot.credentials": "bot.host.credentials",
    "bot.envfile": "bot.host.envfile",
    "bot.game.budget": "bot.game.solving._budget",
    "bot.game.clues": "bot.game.solving._clues",
    "bot.game.conflicts": "bot.game.solving._conflicts",
    "bot.game.deduction": "bot.game.dealing._deduction",
    "bot.game.endgame": "bot.game.solving._endgame",
    "bot.game.evil": "bot.game.dealing._evil",
    "bot.game.generator": "bot.game.dealing._generator",
    "bot.game.grading": "bot.game.dealing._grading",
    "bot.game.guess": "bot.game.solving._guess",
    "bot.game.hints": "bot.game.teaching.hints",
    "bot.game.judging": "bot.game.teaching.judging",
    "bot.game.notation": "bot.game.typed._notation",
    "bot.game.proof": "bot.game.solving._proof",
    "bot.game.repair": "bot.game.dealing._repair",
    "bot.game.scatter": "bot.game.dealing._scatter",
    "bot.game.solver": "bot.game.solving._solver",
    "bot.game.sweep": "bot.game.solving._sweep",
    "bot.game.teaching.lessons": "bot.game.teaching.reasoning",
    "bot.game.walk": "bot.game.teaching.walk",
    "bot.game.word_order": "bot.game.typed._word_order",
    "bot.handlers.lessons": "bot.handlers.learning",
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

_GAMES = "bot.released.games"
_HANDLERS = "bot.released.handlers"
_MATCHES = "bot.released.matches"
_RACES = "bot.released.races"
_SERVERS = "bot.released.servers"
_RETIRED = "bot.released.retired"

# What each of today's modules has lost, and where that is: `module`, or `module:name` if renamed.
# For a `Class.member`, it is a function or property that takes the instance.
# For `Class.__init__`, it is a decorator.
MOVED_NAMES = {
    "bot.app.client": dict.fromkeys(["APOLOGY", "BLOCKED", "CUT_SHORT"], "bot.app.failures"),
    "bot.spoiler.buttons": {
        "BOARD_PREFIX": "bot.spoiler.ids:BoardButton.prefix",
        "HINT_PREFIX": "bot.spoiler.ids:StopButton.prefix",
        "Request": _RETIRED,
        "hint": "bot.spoiler.hints",
        "hint_message": "bot.render.hints",
    },
    "bot.checker.cells": {"Line": _RETIRED, "read_line": _RETIRED},
    "bot.checker.exercises": {"as_plain_rows": _RETIRED},
    "bot.checker.rows": {
        "BLANKS": "bot.checker.cells",
        "MAX_SIDE": "bot.game.formats.layout:LONGEST_SIDE",
        "NUMBERS": "bot.checker.cells",
        "Row": "bot.checker.margins",
        "find_rows": _RETIRED,
    },
    "bot.cli.streams": {"for_terminal": _RETIRED},
    "bot.game.teaching.hints": dict.fromkeys(["Stop", "walk_to"], "bot.game.teaching.walk"),
    "bot.game.typed._notation": dict.fromkeys(["Words", "read_moves"], _GAMES),
    "bot.handlers": {"person_of": _HANDLERS},
    "bot.handlers.privacy": {
        "Privacy.forget_servers_left": "bot.handlers.privacy:Privacy.note_servers"
    },
    "bot.handlers.schedules": {"Scheduling.forget_server": _HANDLERS},
    "bot.live.controls": {"play_buttons": _MATCHES},
    "bot.live.match": {
        **dict.fromkeys(["Person", "Moderator", "Match.play_typed"], _GAMES),
        **dict.fromkeys(["Match.tap", "Match.solo", "Match.entry", "Match.first"], _MATCHES),
        "Entry": _MATCHES,
        "MISTAKES_IN_A_RACE": "bot.race.mode",
        "Match.__init__": "bot.released.match_arguments:also_released",
    },
    "bot.live.record": {"last_mishap": _MATCHES},
    "bot.live.window": {"suits_a_window": _MATCHES},
    "bot.race.tries": {"try_message": _MATCHES},
    "bot.store.games": {"Games.change": _MATCHES},
    "bot.store.results": {"record_result": _MATCHES},
    "bot.live.words": dict.fromkeys(["words_for_moves", "words_of"], _GAMES),
    "bot.race.rules": {"Result.rank": _RACES},
    "bot.race.tables": dict.fromkeys(["Standing", "TimedStanding", "recap_message"], _RACES),
    "bot.store.database": {"Database.empty_log": _SERVERS},
    "bot.store.races": dict.fromkeys(["Card", "MorningCard"], _RACES),
    "bot.store.schedules": {"Schedules.remove_guild": _SERVERS},
    "bot.cli.forgetting": {"forget_in": _SERVERS},
    "bot.store.scrubbing": {"rewrite_if_due": _SERVERS},
    "bot.store.servers": {
        "Servers.keep_only": "bot.store.servers:Servers.record_memberships",
        "Servers.remove": _SERVERS,
    },
    "bot.store.standings": dict.fromkeys(["Standings.leaderboard", "Standings.news"], _RACES),
    "bot.live.display": {
        "live_hint": _GAMES,
        "match_message": _MATCHES,
        "AGAIN_PREFIX": "bot.live.ids:AgainButton.prefix",
        "HINT_PREFIX": "bot.live.ids:HintButton.prefix",
        "MOVE_PREFIX": "bot.live.ids:ControlButton.prefix",
    },
    "bot.render.markdown": {"counted": _RETIRED},
    "bot.daily.schedule": {
        "read_time": "bot.daily.times",
        "read_zone": "bot.daily.zones",
        "suggest_zones": "bot.daily.zones",
    },
    "cogs.help": {"HELP": "bot.render.manual"},
    "cogs.play": {"OVER": "bot.handlers.games", "SKIPPED": "bot.handlers.games"},
    "cogs.schedule": {
        "NOT_SET": "bot.handlers.schedules",
        "DailySchedule.on_guild_remove": _HANDLERS,
    },
}
