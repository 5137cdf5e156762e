"""Every hint of some seeded boards, as `hints --json` gives it, judged by SAT."""

import re
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from bot.advice.explain import explain
from bot.cli.records import stop_record
from bot.game import cell_name, generate
from bot.game.teaching.walk import whole_walk
from tests import sat

BOARDS = {"easy": 12, "medium": 30, "hard": 40, "evil": 4, "luck": 15}


@cache
def hints(logic):
    """Each record, with what each visible number says of the hidden cells."""
    rng, found = Random(1), []
    for board in (generate(10, 9, 18, logic=logic, rng=rng) for _ in range(BOARDS[logic])):
        for stop in whole_walk(board):
            numbers, flags = stop.position.numbers, stop.position.flags
            assert flags <= board.mines
            assert board.mines.isdisjoint(stop.hint.safe)
            says = {n: c for n in numbers for c in sat.constraints_of(board, numbers, flags, [n])}
            found.append((stop_record(stop, explain(stop.position, stop.hint, 18)), says))
    return found


def reasoned():
    return [(hint, says) for logic in BOARDS for hint, says in hints(logic) if hint["numbers"]]


def reaches_safety(constraints, at_a_time):
    """Whether so many numbers at a time, again and again, prove some cell safe."""
    while True:
        groups = [[each] for each in constraints]
        if at_a_time == 2:
            groups += [pair for pair in combinations(constraints, 2) if pair[0][0] & pair[1][0]]
        found = {cell: mine for group in groups for cell, mine in provable(*group).items()}
        if not found or not all(found.values()):
            return bool(found)
        left = [(cells - {*found}, need - len(cells & {*found})) for cells, need in constraints]
        constraints = [each for each in left if each[0]]


@cache
def provable(*constraints):
    return sat.provable(constraints)


def test_the_numbers_cited_prove_the_claim_and_the_text_names_it():
    for hint, says in reasoned():
        claim = dict.fromkeys(hint["safe"], False) | dict.fromkeys(hint["mines"], True)
        assert claim.items() <= sat.provable([says[n] for n in hint["numbers"]]).items()
        named = set(re.findall(r"[A-J]\d", hint["text"]))
        assert named >= set(map(cell_name, claim))


def test_every_hint_ends_on_a_cell_to_tap():
    for logic in BOARDS:
        for hint, _ in hints(logic):
            assert hint["guess"] or (hint["safe"] and hint["text"].endswith(" safe."))
            assert logic == "luck" or hint["numbers"]


@pytest.mark.parametrize("at_a_time", [1, 2])
def test_the_easiest_reasoning_comes_first(at_a_time):
    for hint, says in reasoned():
        if reaches_safety([*says.values()], at_a_time):
            assert reaches_safety([says[n] for n in hint["numbers"]], at_a_time)


def test_an_easy_boards_hints_take_one_number_at_a_time_and_as_few_as_will_do():
    for hint, says in hints("easy"):
        assert reaches_safety([says[n] for n in hint["numbers"]], 1)
        fewer = combinations(says.values(), len(hint["numbers"]) - 1)
        assert not any(reaches_safety(group, 1) for group in fewer)


def test_each_step_follows_from_its_one_number_and_the_steps_before():
    for hint, says in reasoned():
        known = []
        for step in hint["steps"]:
            cells, need = says[step["number"]]
            claim = step["cells"], step["least"], step["most"]
            assert sat.follows([*known, (cells, need, need)], *claim)
            known.append(claim)
        assert not known or sat.follows(known, hint["safe"], 0, 0)


def test_hard_steps_come_as_chains_and_else_as_cases():
    hard = [hint for hint, says in reasoned() if not reaches_safety([*says.values()], 2)]
    cases = [hint for hint in hard if not hint["steps"]]
    assert 0 < len(cases) < 0.15 * len(hard)
    assert all(re.match("(?s)Suppose that .*But then the", hint["text"]) for hint in cases)


def holds(name, cited, says):
    if name in ("1-1", "1-2"):
        pairs = [(says[a], says[b]) for a in cited for b in cited if says[a][0] & says[b][0]]
        if name == "1-1":
            return any(a < b and needs == other for (a, needs), (b, other) in pairs)
        return any(0 < more - less == len(a - b) for (a, more), (b, less) in pairs)
    (stride,) = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cited)}
    wall = {cell[stride[0]] for number in cited for cell in says[number][0]}
    return len(wall) == 1 and "-".join(str(says[number][1]) for number in cited) == name


def test_a_pattern_is_named_only_where_it_holds():
    named = [(hint, says) for hint, says in reasoned() if hint["pattern"]]
    assert {hint["pattern"] for hint, _ in named} == {"1-1", "1-2", "1-2-1", "1-2-2-1"}
    assert any("known mines taken off" in hint["text"] for hint, _ in named)
    for hint, says in named:
        assert holds(hint["pattern"], hint["numbers"], says)
        assert f"**{hint['pattern']} pattern**" in hint["text"]
