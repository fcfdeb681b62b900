"""The challenge and the ways out of a duel, which both games share."""

import pytest

from bot.rules.duel import Answer, End, Withdraw
from bot.rules.l5r.moves import Accept
from tests.rules.duello.bout import SWORDS, Duello
from tests.rules.l5r.bout import OneRoll


@pytest.fixture(params=[OneRoll, Duello])
def card(request):
    return request.param(accepted=False)


@pytest.fixture
def accept(card):
    return SWORDS if isinstance(card, Duello) else Accept()


def test_only_the_challenged_accepts_and_only_once(card, accept):
    card.refuses("red", accept, "Only the challenged")
    card.do("blue", accept)
    card.refuses("blue", accept, "already been answered")


@pytest.mark.parametrize(
    ("seat", "move", "how"),
    [
        ("blue", Answer(word="decline"), "declined"),
        ("blue", Withdraw(), "declined"),
        ("red", Answer(word="retract"), "retracted"),
        ("red", Withdraw(), "retracted"),
        ("gm", End(how="lapsed"), "lapsed"),
    ],
)
def test_a_challenge_can_end_with_no_duel(card, accept, seat, move, how):
    card.do(seat, move)
    assert card.ending == (None, how)
    card.refuses("blue", accept, "is over")


def test_an_apology_waits_for_the_challenger_to_forgive_or_insist(card, accept):
    card.refuses("red", Answer(word="forgive"), "No apology")
    card.do("blue", Answer(word="apologise"))
    card.refuses("blue", accept, "not been answered")
    card.refuses("blue", Answer(word="forgive"), "other duelist's")
    card.do("red", Answer(word="insist"))
    assert card.waiting == ("blue",)
    card.do("blue", Answer(word="apologise"))
    card.do("red", Answer(word="forgive"))
    assert card.ending == (None, "apologised")


def test_only_the_challenger_amends_the_terms_and_only_on_the_card(card, accept):
    amend = card.game.amend(card.state.terms.but(location="The Bridge"))
    card.refuses("blue", amend, "cannot be done")
    card.do("red", amend)
    card.do("blue", accept)
    assert card.view().terms.location == "The Bridge"
    card.refuses("red", amend, "already been answered")


def test_another_sheet_can_be_brought_only_to_the_card(card, accept):
    enter = card.game.enter(card.game.starter("Éowyn"))
    card.do("blue", enter)
    card.do("blue", accept)
    assert card.view().names.blue == "Éowyn"
    card.refuses("blue", enter, "already been answered")


def test_the_gm_names_a_winner_only_of_a_duel_that_has_begun(card, accept):
    card.refuses("gm", End(victor="red", how="ruled"), "has not begun")
    card.do("blue", accept)
    card.do("gm", End(victor="red", how="ruled"))
    assert card.ending == ("red", "ruled")
