"""Words what a claim assumes, within the claim's own sentence."""

from bot.advice.explain import names
from bot.game.teaching.claims import Premises
from bot.game.view import Count, View
from bot.text import Text, listed, phrase, plural, sentences

_SIDES = {
    # Translators: this and the next three end the clause "the board ends {sides}".
    "left": phrase("on the left"),
    "top": phrase("at the top"),
    "right": phrase("on the right"),
    "bottom": phrase("at the bottom"),
}


def provided(claim: str, premises: Premises) -> str:
    """Add its premises to a claim's last sentence. With none, it stays as it is."""
    view = premises.view
    is_read = premises.uses_count and view.given_as is Count.COUNTER
    if premises.uses_count and not is_read:
        # Translators: {claim} is a sentence with no stop, and {mines} is such as "3 mines left".
        claim = phrase("{claim}, given {mines}.", claim=_open(claim), mines=_count(view))
    if conditions := _conditions(premises):
        # Translators: {claim} is a sentence with no stop, and {conditions} a list of clauses.
        claim = phrase(
            "{claim}, if {conditions}.", claim=_open(claim), conditions=listed(conditions)
        )
    return sentences(claim, _counter(view)) if is_read else claim


def estimate_note(view: View) -> str:
    if view.proven.chances:
        return ""
    if view.total is None and (view.is_rest_solved or not view.likeliest.cut):
        return phrase("Chances are estimates, as I don't know how many mines are left.")
    if not view.is_whole:
        return phrase("Chances are estimates, as I may not see every cell of the board.")
    return phrase("Chances are estimates.")


def _conditions(premises: Premises) -> list[str]:
    edges, opened = [_SIDES[side] for side in premises.edges], premises.opened
    # Translators: this and the next four are clauses that follow "if".
    whole = phrase("this is the whole board")
    ends = phrase("the board ends {sides}", sides=listed(edges)) if premises.view.cut else whole
    are_open = plural("{cells} is open", "{cells} are open", len(opened), cells=names(opened))
    clauses = [
        (edges, ends),
        (opened, are_open),
        (premises.trusts_flags, phrase("your flags are right")),
        (premises.solves_the_rest, phrase("the rest of the board is solved")),
    ]
    return [clause for is_needed, clause in clauses if is_needed]


def _counter(view: View) -> str:
    if not view.flags:
        return phrase("Your counter shows {left}.", left=view.mines_left)
    return plural(
        "Your counter shows {left}, and I see {count} flag.",
        "Your counter shows {left}, and I see {count} flags.",
        len(view.flags),
        left=view.mines_left,
    )


def _count(view: View) -> str:
    total, left = view.total or 0, view.mines_left or 0
    if view.given_as is Count.SHOWN:
        return plural("the {count} mine that I count", "the {count} mines that I count", total)
    if view.given_as is Count.TOTAL:
        return plural("{count} mine in all", "{count} mines in all", total)
    flags = plural("{count} flag", "{count} flags", total - left)
    mines = plural("{count} mine left", "{count} mines left", left)
    return listed([mines, flags]) if total != left else mines


def _open(sentence: str) -> str:
    return Text(lambda language: language(sentence).rstrip(".。"))
