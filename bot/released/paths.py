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

# For each released module, the names that have left it, by the module that holds them now.
MOVED_NAMES: dict[str, dict[str, str]] = {}
