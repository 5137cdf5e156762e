"""Why somebody's game was lost, as far as its picture or text can tell."""

from bot.advice.conditions import provided
from bot.advice.hindsight import Hindsight, hindsight, move_instead, verdict
from bot.chat.markdown import small_print
from bot.game.teaching.claims import Premises
from bot.game.teaching.judging import Fault, Gamble
from bot.game.view import View
from bot.text import lines, phrase, sentences

_LAST_TAP = phrase("I take it that you opened no other cell after the mine.")


def why_lost(gamble: Gamble | None, premises: Premises) -> Hindsight:
    view = premises.view
    if gamble:
        finding, found = verdict(gamble), hindsight(gamble, view)
    elif view.proven.safe:
        finding = phrase("I can't tell which mine it was, but there was a safe move.")
        found = move_instead(view)
    else:
        finding = phrase("I can't tell which mine it was, and I find no safe move.")
        found = move_instead(view)
    is_unsure = gamble.fault is Fault.UNSURE if gamble else not view.proven.safe
    text = lines(
        phrase("**Just before the mine went off**"),
        sentences(
            provided(finding, premises),
            _what_is_unknown(view) if is_unsure else "",
            phrase("In that case:") if not premises.are_facts and found.text else "",
        ),
        found.text,
        small_print(_LAST_TAP) if view.is_spoiler else "",
    )
    return found._replace(text=text)


def _what_is_unknown(view: View) -> str:
    if view.likeliest.cut and not view.is_rest_solved:
        return phrase("There may have been a safe move outside your picture.")
    if view.total is None and view.known_total is None:
        return phrase("The number of mines left may have proved one.")
    return ""
