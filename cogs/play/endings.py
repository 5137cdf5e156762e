"""What a live game's message says after a mine, and at the end."""

from bot.advice.explain import names
from bot.advice.hindsight import verdict
from bot.chat.markdown import dotted, small_print
from bot.chat.spoilers import code_line, summary
from bot.game.codes import write_code
from bot.game.live import Game, Outcome
from bot.game.matches.match import Match
from bot.game.matches.record import Deed
from bot.game.teaching.digs import view_in
from bot.game.teaching.judging import judge
from bot.text import duration, lines, per_cent, phrase, plural, sentences
from cogs.play.names import name_of
from cogs.play.review import why_a_chord_failed

# This keeps the message inside Discord's limits, however many play.
_MOST_SHARES = 8


def pause(match: Match) -> str:
    """The text after a mine. It has no code, as that tells of the hidden cells."""
    mishap = match.mishap
    blamed = match.players[mishap.blamed] if mishap and mishap.blamed else None
    return lines(
        boom(match),
        dotted(summary(match.game.board, match.logic), progress(match.game)),
        phrase("{name} sits out the rest of this game.", name=name_of(blamed)) if blamed else "",
        small_print(
            phrase(
                "Continue marks the mine and plays on. End game shows the whole board. Review "
                "explains what went wrong."
            )
        ),
    )


def ending(match: Match) -> str:
    game, board = match.game, match.game.board
    if game.outcome is Outcome.CLEARED:
        headline = phrase("🎉 **Cleared!**")
    elif game.outcome is Outcome.BOOM:
        headline = boom(match)
    else:
        seat = next((turn.seat for turn in match.turns if turn.deed is Deed.END), 0)
        headline = phrase("🏳️ {name} **gave up**.", name=name_of(match.players[seat]))
    return lines(
        headline,
        dotted(
            summary(board, match.logic), "" if game.outcome is Outcome.CLEARED else progress(game)
        ),
        figures(match),
        *_shares(match),
        code_line(write_code(board)),
    )


def boom(match: Match) -> str:
    """Who set off the last mine, and what kind of move that was."""
    game, mishap = match.game, match.mishap
    mines = names(game.board.grid.cells(mishap.mines if mishap else game.hit))
    digger = match.players[mishap.seat] if mishap else match.last_mover or match.starter
    headline = phrase("💥 **Boom!** {name} opened {cells}.", name=name_of(digger), cells=mines)
    if mishap is None:
        return headline
    blame = ""
    if mishap.blamed != mishap.seat:
        blame = phrase(
            "The wrong flag was {name}'s, so the mistake is theirs.",
            name=name_of(match.players[mishap.blamed]),
        )
    chord = sentences(why_a_chord_failed(mishap.chord), blame)
    gamble = judge(view_in(mishap.before), game.board.grid.cells(mishap.mines)[0])
    return lines(headline, chord, verdict(gamble))


def progress(game: Game) -> str:
    whole_per_cent = 100 * game.safe_cells_open // game.board.safe.bit_count()
    # Translators: {share} is how much of the board was opened, such as 40%.
    return phrase("{share} cleared", share=per_cent(whole_per_cent / 100))


def figures(match: Match) -> str:
    return dotted(
        phrase("Time: {time}", time=duration(match.touched_at - match.started_at)),
        *tallies(match.mistakes, match.hints),
    )


def tallies(mistakes: int, hints: int) -> list[str]:
    return [
        plural("{count} mistake", "{count} mistakes", mistakes) if mistakes else "",
        plural("{count} hint", "{count} hints", hints) if hints else "",
    ]


def _shares(match: Match) -> list[str]:
    if len(match.players) == 1:
        return []
    diggers = sorted((p for p in match.players if p.cells_opened), key=lambda p: -p.cells_opened)
    shares = [(name_of(player), player.cells_opened) for player in diggers[:_MOST_SHARES]]
    if rest := diggers[_MOST_SHARES:]:
        others = plural("{count} other", "{count} others", len(rest))
        shares.append((others, sum(player.cells_opened for player in rest)))
    total = match.game.board.safe.bit_count()
    return [
        plural(
            "• {name}: {share} of the board ({count} cell)",
            "• {name}: {share} of the board ({count} cells)",
            cells,
            name=name,
            share=per_cent(cells / total, decimals=cells * 100 < total),
        )
        for name, cells in shares
    ]
