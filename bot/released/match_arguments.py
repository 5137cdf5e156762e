"""Lets `Match` take its released arguments, in place of a mode, a view and a record."""

from collections.abc import Callable
from inspect import Parameter, Signature
from pkgutil import resolve_name

_NEEDED = "id", "game", "logic", "tap", "solo", "players", "started_at", "touched_at"
_OPTIONAL = "last_mover_id", "hints", "turns", "first", "entry", "language", "window", "hints_given"
_RETIRED = frozenset({"tap", "solo", "turns", "first", "entry"})


def also_released(initialise: Callable[..., None]) -> Callable[..., None]:
    """Wrap the initialiser of `Match` so that it takes the released arguments too.

    This is loaded with `Match` itself, so it leaves the work to an adapter that loads later.
    """
    released = Signature(
        [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in ("self", *_NEEDED)]
        + [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None) for name in _OPTIONAL]
        + [Parameter("fields", Parameter.VAR_KEYWORD)]
    )

    def either_way(self: object, *by_place: object, **fields: object) -> None:
        if by_place or not _RETIRED.isdisjoint(fields):
            given = dict(zip((*_NEEDED, *_OPTIONAL), by_place, strict=False), **fields)
            fields = resolve_name("bot.released.matches:todays_fields")(**given)
        initialise(self, **fields)

    vars(either_way)["__signature__"] = released
    return either_way
