"""Advice on a game that is only partly known. Each claim carries all that it assumes."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from bot.game.grid import Cell
from bot.game.solving import Position
from bot.game.teaching.adviser import advise
from bot.game.teaching.guesses import AS_SAFE, Guesses, likely_chances
from bot.game.teaching.hints import Basis, Hint
from bot.game.teaching.judging import Gamble, judge
from bot.game.view import Count, View


class Premises(NamedTuple):
    view: View  # the game as it is, if they hold
    edges: tuple[str, ...] = ()  # doubtful sides at which the board ends
    opened: tuple[Cell, ...] = ()  # unclear cells that are open
    trusts_flags: bool = False
    solves_the_rest: bool = False
    uses_count: bool = False

    @property
    def are_facts(self) -> bool:
        return not (self.edges or self.opened or self.trusts_flags or self.solves_the_rest)

    def for_cells(self, *cells: Cell) -> "Premises":
        """Add the count, unless the numbers alone settle these cells."""
        found = self.view.by_numbers
        return self.counted() if {*cells} - found.safe - found.mines else self

    def counted(self) -> "Premises":
        """Add the count, if one was given and it can be used."""
        return self._replace(uses_count=None not in (self.view.total, self.view.known_total))


class Claim(NamedTuple):
    hint: Hint
    premises: Premises

    @property
    def cell(self) -> Cell | None:
        """The one to open. A flag in a picture may be only a pointer, so flagged ones come last."""
        cells = self.hint.safe or self.hint.guess
        return min(cells, key=self.premises.view.flags.__contains__, default=None)


def with_a_true_count(view: View) -> View:
    """Drop a count that can't be right. A lost game with none gets that of the mines it shows."""
    if view.total is not None:
        if not _denies_its_count(view):
            return view
        view = replace(view, total=None)
    if view.layout and not view.unclear and not view.likeliest.cut:
        grid = view.grid
        fitting = Position.seen(grid, grid.layer(view.layout), grid.layer(view.numbers))
        if fitting.numbers == view.numbers:
            return view.with_count(len(view.layout), Count.SHOWN)
    return view


def next_move(view: View) -> list[Claim]:
    """Give a proof, or else that nothing is left to open, or else the best guess.

    A proof that needs an edge takes the place of the guess. It only follows the guess if it is the
    riskier, or if the player has said that the board goes on.
    On a part of a board whose count fits it, the move takes the rest for solved.
    There is no claim if every move may turn on an unclear cell.
    """
    if view.proven.safe - view.opened:
        return [_proof(Premises(view))]
    if done := _nothing_left(view):
        return [Claim(Hint(Basis.ALL_MINES), done)]
    solved = [] if view.is_part else [each for each in _readings(view) if each.solves_the_rest]
    premises, proof = (solved[-1] if solved else Premises(view)), _proof_on_premises(view)
    if proof and solved:
        return [proof]
    best = Guesses(premises.view).best()
    guesses = [Claim(Hint(Basis.GUESS, choice=best), premises.counted())] if best else []
    if not proof:
        return guesses
    chances = likely_chances(view)
    safe = tuple(sorted(proof.hint.safe, key=chances.__getitem__))
    if best and (view.is_part or chances[safe[0]] > best.risk + AS_SAFE):
        return [*guesses, proof]
    return [proof._replace(hint=replace(proof.hint, safe=safe))]


def questions(view: View) -> list[Cell]:
    """The unclear cells that could prove another if they were seen, or let the count be used."""
    could_count = view.is_rest_solved or not view.likeliest.cut
    if view.given_as is Count.LEFT and view.total is not None and could_count:
        return sorted(view.unclear, key=view.grid.index)
    near = view.grid.grow(view.grid.layer(view.swayed))
    return view.grid.cells(near & view.grid.layer(view.unclear - view.surroundings.proven.mines))


def chance_at(view: View, cell: Cell) -> Fraction:
    """The chance of a mine. It is 0 only if that is proved with nothing assumed."""
    return Fraction(0) if cell in view.proven.safe else likely_chances(view)[cell]


def judge_loss(view: View) -> tuple[Gamble | None, Premises]:
    """Judge the mine that went off, on the fewest premises that tell the most.

    The player saw the real edges, so those are tried. There is no gamble if no mine stands out.
    """
    readings, fatal = _readings(view), view.fatal
    if fatal is None or fatal in view.proven.safe:
        gamble, premises = None, next((r for r in readings if r.view.proven.safe), readings[0])
    else:
        judged = ((judge(each.view, fatal), each) for each in readings)
        gamble, premises = min(judged, key=lambda each: each[0].fault)
    view = premises.view
    named = [*view.flags & view.proven.safe, *([gamble.cell] if gamble else [])]
    return gamble, premises.for_cells(*named) if view.by_numbers.safe else premises.counted()


def _denies_its_count(view: View) -> bool:
    """Whether no layout has that many mines, though all of them should be in sight."""
    if view.is_rest_solved or not view.cut:
        sure = replace(view, unclear=frozenset()) if view.unclear else view
    elif view.goes_on or view.is_part:
        return False
    else:
        sure = replace(view, cut=(), unclear=frozenset())
    is_denied = sure.proven.consistent is False or sure.proven.safe & view.shown_mines
    is_too_low = (view.total or 0) < len(view.layout or view.shown_mines)
    return bool(
        sure.by_numbers.consistent and (is_denied or is_too_low) and not view.with_the_rest_solved
    )


def _readings(view: View) -> list[Premises]:
    return [
        Premises(
            each,
            edges=tuple(side for side in view.cut if side not in each.cut),
            solves_the_rest=each.is_rest_solved != view.is_rest_solved,
        )
        for each in (view, *view.endings, *view.with_the_rest_solved)
    ]


def _proof(premises: Premises) -> Claim:
    hint = advise(premises.view)
    return Claim(hint, premises.for_cells(*hint.safe))


def _proof_on_premises(view: View) -> Claim | None:
    """Find the proof that assumes the least. One with a reason comes first."""
    proving = [each for each in _readings(view) if each.view.proven.safe]
    reasoned = (claim for claim in map(_proof, proving) if claim.hint.basis is not Basis.UNKNOWN)
    return next(reasoned, None) or next(map(_proof, proving), None)


def _nothing_left(view: View) -> Premises | None:
    """Find the premises on which every hidden cell is a mine, if there are such."""
    readings = _readings(view)
    for premises in readings if view.likeliest.cut else readings[-1:]:
        each = premises.view
        found, hidden = each.surroundings.proven, each.chances.keys() | each.unclear
        opened = tuple(sorted(each.unclear & found.safe, key=view.grid.index))
        left = hidden - each.proven.mines - found.mines - {*opened}
        if not left:
            return premises._replace(opened=opened).for_cells(*hidden - each.unclear)
        may_be_right = (
            left <= each.flags and not each.proven.chances and (each.mines_left or 0) >= 0
        )
        if may_be_right and replace(each, mines=each.mines | each.flags).by_numbers.consistent:
            return premises._replace(opened=opened, trusts_flags=True)
    return None
