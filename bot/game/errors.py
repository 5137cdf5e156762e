"""The one family of exceptions whose text is meant for people."""

from collections.abc import Iterable

from bot.game.wording import phrase


class UserError(ValueError):
    """A request that can't be met. The message says why and what to change."""

    @property
    def text(self) -> str:
        """The message, still able to be worded in another language. `str(error)` is English."""
        message = self.args[0] if self.args else ""
        return message if isinstance(message, str) else str(self)


def out_of_range(name: str, low: int, high: int) -> UserError:
    return UserError(
        phrase(
            "{option} must be a whole number from {low} to {high}.", option=name, low=low, high=high
        )
    )


def not_a_choice(name: str, choices: Iterable[str]) -> UserError:
    return UserError(
        phrase("{option} must be one of {choices}.", option=name, choices=", ".join(choices))
    )
