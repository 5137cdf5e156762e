import re
from dataclasses import replace
from random import Random

from bot.draw.tiles import Face, Mark
from bot.game import Budget, Position, cell_name, generate
from bot.game.live import Action, Game, Move
from bot.game.matches.modes import Display
from bot.game.matches.record import diggings
from bot.game.teaching import digs
from bot.game.teaching.digs import unproved_in, view_in
from bot.game.teaching.judging import Fault, Gamble, judge
from bot.game.view import View
from cogs.play.review import lesson_of, review
from tests import pictures, reference, sat
from tests.game.test_live import GRID, START, after
from tests.live.test_match import ALICE, match_of
from tests.logic import play_typed
from tests.text.test_catalogues import LANGUAGES


def careless_games(count):
    """Each with the positions that its player saw and the cells that they then asked to dig."""
    rng = Random(1)
    for _ in range(count):
        match = match_of(Game.begin(generate(6, 6, 8, logic="luck", rng=rng)))
        grid, seen = match.game.board.grid, []
        while not (match := match.carry_on(ALICE)).game.is_over:
            near = grid.cells(
                grid.grow(match.game.opened) & ~match.game.opened & ~match.game.flagged
            )
            cells = (
                rng.sample(near, min(len(near), 2))
                or grid.cells(match.game.board.safe ^ match.game.opened)[:1]
            )
            seen.append((match.game, cells))
            match = match.play(ALICE, [Move(Action.DIG, cell) for cell in cells])
        yield match, seen


def gambles(before, cells):
    return [judge(view_in(before), dig.cell) for dig in unproved_in([(before, cells)])[0]]


def provable_in(game):
    board, cells = game.board, game.board.grid.cells
    numbers = {cell: board.number(cell) for cell in cells(game.opened)}
    known = set(cells(game.exploded))
    hidden = set(reference.all_cells(board)) - set(numbers) - known
    return sat.provable([*sat.constraints_of(board, numbers, known), (hidden, 8 - len(known))])


def test_each_verdict_is_by_the_position_before_the_batch_as_sat_judges_it():
    faults = set()
    for match, seen in careless_games(25):
        for digging, (before, asked) in zip(
            diggings(match.recorded_from, match.turns), seen, strict=True
        ):
            dug, provable = before.board.grid.cells(digging.cells), provable_in(before)
            guess = Fault.BEST if all(provable.values()) else Fault.NEEDLESS
            expected = {
                c: Fault.MINE if c in provable else guess for c in dug if provable.get(c, True)
            }
            assert digging.before == before
            assert asked[0] in dug
            found = {each.cell: each.fault for each in gambles(before, digging.cells)}
            assert {c: Fault.BEST if f is Fault.RISKY else f for c, f in found.items()} == expected
            faults |= {*expected.values()}
    assert faults == {Fault.MINE, Fault.NEEDLESS, Fault.BEST}


def test_a_review_shows_only_what_was_seen_or_provable():
    for match, _ in careless_games(3):
        found = [
            d.before
            for d in diggings(match.recorded_from, match.turns)
            for _ in gambles(d.before, d.cells)
        ]
        for number, before in enumerate(found):
            provable = {cell_name(cell): mine for cell, mine in provable_in(before).items()}
            shown = set(map(cell_name, before.board.grid.cells(before.opened | before.exploded)))
            for name, (face, mark) in pictures.read(review(match, number).picture.png).items():
                assert (face is not Face.HIDDEN) == (name in shown)
                assert mark not in (Mark.TICK, Mark.CROSS) or provable[name] == (mark is Mark.CROSS)


def test_a_provable_mine_is_proved_first_from_numbers_that_are_named_and_ringed():
    proofs = []
    for match, _ in careless_games(40):
        turns = [*diggings(match.recorded_from, match.turns)]
        found = [
            (each.before, gamble) for each in turns for gamble in gambles(each.before, each.cells)
        ]
        for number, (before, gamble) in enumerate(found):
            if gamble.fault is not Fault.MINE:
                continue
            message, board = review(match, number), before.board
            proof, _, instead = message.text.partition("**The safe move**")
            cells, name = pictures.read_all(message.picture), cell_name(gamble.cell)
            assert re.search(f"{name}.* (a mine|mines)\\.$", proof.split("\n", 2)[2], re.MULTILINE)
            assert bool(instead) == (False in provable_in(before).values())
            assert cells[name][1] is Mark.DUG
            reference.assert_shown_in_full([language(message.text) for language in LANGUAGES])
            if "Count the mines" not in proof:
                numbers = {cell: board.number(cell) for cell in board.grid.cells(before.opened)}
                cited = [cell for cell in numbers if cell_name(cell) in proof]
                assert {cells[cell_name(cell)][1] for cell in cited} <= {Mark.RING, Mark.FAILS}
                known = set(board.grid.cells(before.exploded))
                assert sat.provable(sat.constraints_of(board, numbers, known, cited))[gamble.cell]
            proofs.append(proof)
    assert len(proofs) > 80
    for kind in "touches only", "short":
        assert any(kind in proof for proof in proofs)


def test_a_mine_that_only_the_total_proves():
    position = Position(4, 4, {(0, 0): 1})
    assert lesson_of(Gamble((3, 3), Fault.MINE), View.of(position, 13)).text.splitlines()[:4] == [
        "Count the mines: there are 13 in all.",
        "Suppose that D4 is safe.",
        "Then the hidden cells could hold too few mines: at most 12, not 13.",
        "That can't be, so D4 is a mine.",
    ]


def test_a_game_from_before_moves_were_kept_is_reviewed_from_where_its_record_begins():
    old = replace(match_of(after("F1")), display=Display.MENUS)
    assert "nothing to review" in review(old, 0).text
    text = review(play_typed(old, ALICE, "C3").give_up(ALICE), 0).text
    assert "flawless" in text
    assert "first moves of this game are not on record" in text


def tangled_match():
    """Scattered numbers join into one frontier that no solver can count."""
    board = generate(30, 30, 270, logic="luck", rng=Random(1))
    numbers = [cell for cell in board.grid.cells(board.safe) if board.number(cell)]
    even, odd = ([(x, y) for x, y in numbers if x % 2 == y % 2 == side] for side in (0, 1))
    match = replace(match_of(Game.begin(board)), display=Display.MENUS)
    for cell in [*even, *odd[:100], max(board.mines)]:
        match = match.play(ALICE, [Move(Action.DIG, cell)])
    return match


def test_the_work_for_a_whole_review_is_bounded_and_a_tangled_move_says_so(monkeypatch):
    match, spent, spend = tangled_match(), [], Budget.spend
    monkeypatch.setattr(
        Budget, "spend", lambda self, units: spent.append(units) or spend(self, units)
    )
    assert "was a needless guess" in review(match, 0).text
    assert sum(spent) < 2_500_000
    assert "too tangled for me to judge AD28" in review(match, 999).text


def test_the_last_moves_get_what_work_is_left(monkeypatch):
    turns = [(START, GRID.layer([(5, 0)]))] * 3
    monkeypatch.setattr(digs, "_WORK_IN_SHARES", 1)
    monkeypatch.setattr(digs, "_WORK_IN_RESERVE", 1)
    assert [dig.is_tangled for (dig,) in unproved_in(turns)] == [True, True, False]
