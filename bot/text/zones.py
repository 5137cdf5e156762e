"""Time zones as people type them: a name, a place, an abbreviation or an offset."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from bot.game import UserError
from bot.text import listed, phrase
from bot.text.folding import folded
from bot.text.places import zones_beginning, zones_named

# People mean the region, with its daylight saving, whichever half of the year they name.
ABBREVIATIONS = {
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cst cdt ct central",
    "America/Denver": "mst mdt mt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt",
    "America/Sao_Paulo": "brt",
    "America/St_Johns": "nst ndt",
    "Pacific/Honolulu": "hst",
    "Europe/London": "bst",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet west",
    "Europe/Berlin": "cet cest met mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Africa/Johannesburg": "sast",
    "Asia/Jerusalem": "ist idt",
    "Asia/Riyadh": "ast",
    "Asia/Kolkata": "ist",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "cst",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Sydney": "aest aedt aet",
    "Pacific/Auckland": "nzst nzdt",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([-+−–])([0-9]{1,2}?)(?:[:.]?([0-5][0-9]))?")
_FRACTIONS = {"0": "00", "25": "15", "5": "30", "50": "30", "75": "45"}
_OFFSETS = timedelta(hours=-12), timedelta(hours=14)


def read_zone(typed: str) -> str:
    """Read a typed time zone, and return the name that is stored for it."""
    if zone := find_zone(typed):
        return zone
    alike = (_by_city(_plain(typed)) or suggest_zones(typed))[:3] or ["Europe/Berlin", "UTC+2"]
    raise UserError(
        phrase("`timezone` must be one from the list, such as {zones}.", zones=_examples(alike))
    )


def find_zone(typed: str) -> str | None:
    """The zone that was typed, or None. Raises `UserError` with a question if it is ambiguous."""
    key = _plain(typed)
    if (offset := _offset(key)) is not None:
        hours, rest = divmod(offset, timedelta(hours=1))
        # The Etc/ names have their signs the wrong way round, and exist only for whole hours.
        return _offset_name(offset) if rest else f"Etc/GMT{-hours:+}" if hours else "UTC"
    regions = _regions(key)
    if len(regions) > 1:
        raise UserError(
            phrase(
                "`{name}` stands for more than one time zone. Do you mean {zones}?",
                name=key.upper(),
                zones=_examples(regions),
            )
        )
    if zone := next(iter(regions), None) or _zones().get(key):
        return zone
    by_city = _by_city(key)
    found = by_city if len(by_city) == 1 else zones_named(typed)
    if len(found) > 1:
        raise UserError(
            phrase(
                "That place could be in more than one time zone. Do you mean {zones}?",
                zones=_examples(found),
            )
        )
    return next(iter(found), None)


def suggest_zones(typed: str) -> list[str]:
    """List the zones whose names hold the typed text. Those whose city begins with it lead."""
    key = _plain(typed)
    if (offset := _offset(key)) is not None:
        return [_offset_name(offset)]
    found = [
        plain
        for plain, name in _zones().items()
        if key in plain and not _regions(plain) and (key.startswith("etc") or not _is_signed(name))
    ]
    found.sort(key=lambda plain: (plain != key, not plain.rpartition("/")[2].startswith(key)))
    by_name = [_zones()[plain] for plain in found]
    exact = by_name[:1] if key in found else zones_named(typed)
    is_a_city = any(plain.rpartition("/")[2].startswith(key) for plain in found)
    others = [] if is_a_city else zones_beginning(typed)
    return list(dict.fromkeys([*_regions(key), *exact, *others, *by_name]))


def zone_info(name: str) -> tzinfo:
    offset = _offset(name.lower()) if name.startswith("UTC") else None
    return _from_tzdata(name) if offset is None else timezone(offset)


def describe_zone(name: str, now: datetime) -> str:
    """A zone's name with the offset in force, such as "`Europe/Berlin` (UTC+01:00)"."""
    offset = _offset_name(now.astimezone(zone_info(name)).utcoffset() or timedelta())
    return offset if _is_signed(name) or name == "UTC" else f"`{name}` ({offset})"


def _offset(key: str) -> timedelta | None:
    key = re.sub(r"[.,](0|25|50?|75)$", lambda part: f":{_FRACTIONS[part[1]]}", key)
    if not (found := _OFFSET.fullmatch(key)):
        return None
    offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0)) * (
        1 if found[1] == "+" else -1
    )
    return offset if _OFFSETS[0] <= offset <= _OFFSETS[1] else None


def _offset_name(offset: timedelta) -> str:
    return timezone(offset).tzname(None)


def _is_signed(name: str) -> bool:
    return bool(re.search("[-+][0-9]", name))


def _by_city(key: str) -> list[str]:
    return [name for plain, name in _zones().items() if plain.endswith(f"/{key}")]


def _regions(key: str) -> list[str]:
    return [zone for zone, names in ABBREVIATIONS.items() if key in names.split()]


def _examples(zones: list[str]) -> str:
    return listed([f"`{zone}`" for zone in zones], "or")


@cache
def _from_tzdata(name: str) -> ZoneInfo:
    """Load a zone from the tzdata package, as the host's own files may be years out of date."""
    if name not in _zones().values():
        raise ZoneInfoNotFoundError(name)
    with resources.files("tzdata").joinpath(f"zoneinfo/{name}").open("rb") as rules:
        return ZoneInfo.from_file(rules, name)


@cache
def _zones() -> dict[str, str]:
    """The name of each zone in the tzdata package, by its plain spelling."""
    names = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_plain(name): name for name in sorted(names) if name != "Factory"}


def _plain(name: str) -> str:
    return "".join(folded(name).replace("_", "").split())
