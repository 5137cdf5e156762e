"""Puts a hint into words."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from bot.advice.reasons import Narrator, so_safe
from bot.draw.groups import Ink, inks_for
from bot.game import Cell, Position, cell_name
from bot.game.grid import Layer
from bot.game.teaching.counts import Misfit, Sum
from bot.game.teaching.guesses import Guess
from bot.game.teaching.hints import Basis, Hint
from bot.text import lines, listed, per_cent, phrase, plural, sentences

_BY_SEARCH = phrase("Wherever the mines are, none can be there. I have no short reason for that.")


def explain(
    position: Position, hint: Hint, total: int, inks: Mapping[Layer, Ink] | None = None
) -> str:
    """Put a hint's reasoning into words. Give `inks` if it shares its picture with another."""
    narrator = Narrator(position, inks or inks_for(hint))
    if hint.basis is Basis.MINE_TOTAL:
        return lines(
            _mines_left(total, len(position.flags)), *_by_the_total(narrator, position, hint, total)
        )
    if hint.choice:
        return lines(
            phrase("No cell is provably safe here, so you have to guess."), which_guess(hint.choice)
        )
    if hint.basis is Basis.OPENING:
        return _opening(position, hint)
    if hint.lesson:
        return narrator.tell(hint.lesson)
    if hint.safe:
        return sentences(_BY_SEARCH, so_safe(names(hint.safe), len(hint.safe)))
    return phrase("This position is too tangled for me to work out.")


def which_guess(guess: Guess) -> str:
    """Say which cell to guess, at what risk, and why."""
    values = {"cell": cell_name(guess.cell), "risk": as_risk(guess.risk)}
    return lines(
        phrase("The best guess is {cell}, with a risk of {risk}.", **values), why_that_guess(guess)
    )


def why_that_guess(guess: Guess) -> str:
    if guess.toss_up:
        toss_up = plural(
            "{cells} are a true toss-up: one is a mine, and nothing will ever tell you which.",
            "{cells} are a true toss-up: {count} are mines, and nothing will ever tell you which.",
            len(guess.toss_up) // 2,
            cells=names(guess.toss_up),
        )
        return sentences(toss_up, phrase("You may as well guess now."))
    safer, wins = guess.safer, ""
    if guess.wins is not None:
        wins = phrase("It has the best chance to win: {wins}.", wins=as_risk(guess.wins))
    if not safer:
        return wins or phrase("No cell is clearly safer.")
    values = {"cell": cell_name(safer.cell), "risk": as_risk(safer.risk)}
    if wins and safer.wins is not None:
        less = as_risk(safer.wins)
        why = phrase(
            "{cell} has a risk of only {risk}, but its chance to win is {wins}.",
            wins=less,
            **values,
        )
        return sentences(wins, why)
    why = phrase("{cell} has a risk of only {risk}, but it would tell you less.", **values)
    # With estimates, the safer cell was passed over for a flag or a doubt.
    return wins or (why if guess.is_exact else "")


def names(cells: Sequence[Cell], joiner: str = "and") -> str:
    return listed([cell_name(cell) for cell in cells], joiner)


def as_risk(risk: Fraction) -> str:
    # A guess is never certain, so rounding must not say so.
    return per_cent(min(max(float(risk), 0.001), 0.999), decimals=1)


def _opening(position: Position, hint: Hint) -> str:
    grid = position.grid
    first = max(
        hint.numbers, key=lambda cell: (grid.layer(hint.safe) & grid.around(cell)).bit_count()
    )
    if not grid.layer(hint.safe) & ~grid.around(first):
        return phrase(
            "Open all round the blank at {cell}: {cells}.",
            cell=cell_name(first),
            cells=names(hint.safe),
        )
    return phrase(
        "Starting at {cell}, open all round every blank, until each ticked cell is open.",
        cell=cell_name(first),
    )


def _mines_left(total: int, flags: int) -> str:
    if not flags:
        return phrase("Count the mines: there are {total} in all.", total=total)
    return phrase(
        "Count the mines: {total} in all − {found} found = {left} left.",
        total=total,
        found=flags,
        left=total - flags,
    )


def _by_the_total(narrator: Narrator, position: Position, hint: Hint, total: int) -> Iterator[str]:
    left = total - len(position.flags)
    if isinstance(hint.count, Sum):
        mines, groups = hint.count
        if mines:
            yield plural(
                "The numbers prove that {cells} is a mine.",
                "The numbers prove that {cells} are mines.",
                len(hint.mines),
                cells=names(hint.mines),
            )
        yield narrator.tell_groups(mines, groups)
        terms = [str(need) for need in (len(hint.mines), *(clue.need for clue in groups)) if need]
        if len(terms) > 1:
            added = f"{' + '.join(terms)} = {left}"
            yield phrase("That is every mine that is left: {sum}.", sum=added)
        elif terms:
            yield phrase("That is every mine that is left.")
    else:
        yield _misfit(hint, left)
    if hint.safe:
        yield so_safe(names(hint.safe), len(hint.safe))
    else:
        yield phrase("That can't be, so {cell} is a mine.", cell=names(hint.mines))


def _misfit(hint: Hint, left: int) -> str:
    if hint.safe:
        supposed = phrase("Suppose that {cell} is a mine.", cell=names(hint.safe, "or"))
    else:
        supposed = phrase("Suppose that {cell} is safe.", cell=names(hint.mines))
    if not isinstance(hint.count, Misfit):
        fails = phrase("Then no way of placing the mines that are left would fit the numbers.")
    elif hint.count.least > left:
        fails = phrase(
            "Then the hidden cells would need too many mines: at least {least}, not {left}.",
            least=hint.count.least,
            left=left,
        )
    else:
        fails = phrase(
            "Then the hidden cells could hold too few mines: at most {most}, not {left}.",
            most=hint.count.most,
            left=left,
        )
    return lines(supposed, fails)
