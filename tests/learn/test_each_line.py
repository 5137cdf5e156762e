"""Each line of an explanation is true after the lines before it, and is said once."""

import re

import pytest

from bot.advice.explain import explain
from bot.chat.message import Picture
from bot.game.puzzles.answers import explanation
from bot.game.puzzles.kinds import Kind
from bot.game.puzzles.supply import STOCKED
from bot.game.teaching.digs import view_in
from bot.game.teaching.judging import judge
from cogs.learn.misses import after_a_miss
from cogs.play.review import lesson_of, unproved
from tests.game.test_puzzles import some
from tests.live.test_review import careless_games

CELLS = r"((?:[A-Z]+\d+(?:, | and | or )?)+)"
PROVED = rf"(?:[Ss]o|shows that|and only) {CELLS} (?:is|are) (?:a mine|mines|safe|left)"
STILL_OPEN = rf"(?:in|among) {CELLS}\."


def faults_in(text):
    faults, settled, said = [], set(), set()
    for line in text.splitlines():
        line = line.lstrip("🟦🟪🟧🟫🟩🟥🟨⬛ ")
        if line.startswith(("Suppose", "That can't be")):  # what was supposed is forgotten
            settled, said = set(), set()
        proved, still_open = (
            {*re.findall(r"[A-Z]+\d+", " ".join(re.findall(each, line)))}
            for each in (PROVED, STILL_OPEN)
        )
        if (proved | still_open) & settled or (line in said and proved | still_open):
            faults.append(line)
        settled |= proved
        said.add(line)
    return faults


def test_the_judge_sees_each_kind_of_fault():
    mine, choice = "So E4 is a mine.", "The 1 at D4 needs one more mine, in E3 or E4."
    assert faults_in(f"{choice}\n{mine}") == []
    assert faults_in(f"{mine}\n{choice}") == faults_in(f"{choice}\n🟦 {choice}") == [choice]
    assert faults_in(f"So E3 and E4 are mines.\n{mine}") == [mine]


@pytest.mark.parametrize("kind", Kind)
def test_every_answer_and_miss_in_the_stock(kind, monkeypatch):
    monkeypatch.setattr("cogs.learn.misses.hint_picture", lambda *_, **__: Picture(b"", ""))
    for puzzle in some(kind, 400 if kind in STOCKED else 40):
        texts = [explain(puzzle.position, explanation(puzzle), puzzle.total or 0)]
        texts += [after_a_miss(puzzle, cell).text for cell in puzzle.analysis.mines]
        for text in texts:
            assert faults_in(text) == [], f"{puzzle.written}\n{text}"
            assert kind >= Kind.WALL or not re.search("1-2-1|1-2-2-1|straight line", text)


def test_every_mistake_in_reviews():
    texts = [
        lesson_of(judge(view := view_in(digging.before), dig.cell), view).text
        for match, _ in careless_games(25)
        for digging, digs in unproved(match.recorded_from, match.turns)
        for dig in digs
    ]
    assert len(texts) > 50
    assert [(text, faults) for text in texts if (faults := faults_in(text))] == []
