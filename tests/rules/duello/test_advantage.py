import pytest

from bot.rules.base import Pair
from bot.rules.duello import moves
from bot.rules.duello.events import Attempted
from tests.rules.duello.bout import Duello, fencer, fudge

PIRATE = "Technically Wasn't a Pirate"


def between_exchanges(points=0):
    bout = Duello(fencer(aspects=(PIRATE,), fate_points=points))
    bout.exchange()
    return bout


def attempt(aspect="High Ground", **fields):
    """With a skill of +0, so that the dice are the result."""
    return moves.CreateAdvantage(aspect=aspect, skill="Lore", **fields)


def test_advantages_begin_after_the_first_exchange():
    Duello().refuses("red", attempt(), "Fight the first one")


def test_there_is_one_try_and_it_comes_before_roll():
    bout = between_exchanges()
    bout.do("red", attempt(), *fudge(2))
    bout.refuses("red", attempt(), "one try")
    bout.do("blue", moves.Engage())
    bout.refuses("blue", attempt(), "one try")


@pytest.mark.parametrize(("dice", "boosts", "free"), [(0, 0, []), (1, 1, []), (2, 0, [1]), (3, 0, [1]), (4, 0, [2])])
def test_a_new_aspect_is_rolled_for_against_average(dice, boosts, free):
    bout = between_exchanges()
    bout.do("red", attempt(), *fudge(dice))
    assert bout.red.boosts == boosts
    assert [aspect.free for aspect in bout.state.aspects[1:]] == [Pair(count, 0) for count in free]


@pytest.mark.parametrize("typed", ["Technically Wasn’t a Pirate", "technically WASN'T a pirate"])
def test_another_spelling_is_the_same_aspect(typed):
    bout = between_exchanges()
    bout.do("red", attempt(typed), *fudge(1))
    assert [(aspect.name, aspect.free) for aspect in bout.state.aspects] == [(PIRATE, Pair(1, 0))]


def test_failure_distracts_for_the_next_exchange_only():
    bout = between_exchanges()
    bout.do("red", attempt(), *fudge(0))
    bout.roll(4, 4)
    assert bout.asked("red").attacks == (0, 4)
    bout.refuses("red", moves.Divide(attack=2), "0 or 4")
    bout.split(0, 0)
    bout.roll(4, 4)
    assert bout.asked("red").attacks == (0, 1, 2, 3, 4)


def test_the_foe_opposes_an_aimed_attempt_with_the_duels_skill():
    bout = between_exchanges()
    bout.do("red", attempt("Sand in the Eyes", aimed=True), *fudge(3), *fudge(-1))
    assert bout.last(Attempted).thrown.opposition == 2
    assert bout.aspect("Sand in the Eyes").owner == "blue"


def test_an_invoke_adds_two_before_the_result_stands():
    bout = between_exchanges(points=2)
    bout.do("red", attempt(), *fudge(0))
    assert (bout.all(Attempted), bout.asked("red").thrown.margin) == ([], -1)
    bout.do("red", moves.Press(source=bout.invoke("paid", PIRATE)))
    assert (bout.red.distracted, bout.red.fate_points, bout.aspect("High Ground").free.red) == (False, 1, 1)


def test_an_invoke_may_reroll_instead_and_the_new_roll_stands():
    bout = between_exchanges(points=1)
    bout.do("red", attempt(), *fudge(2))
    bout.do("red", moves.Press(source=bout.invoke("paid", PIRATE), reroll=True), *fudge(-2))
    assert (bout.last(Attempted).thrown.result, bout.red.distracted) == (-2, True)


def test_a_result_may_be_left_to_stand():
    bout = between_exchanges(points=1)
    bout.do("red", attempt(), *fudge(0))
    bout.do("red", moves.Settle())
    assert (bout.red.distracted, bout.red.fate_points) == (True, 1)


def test_two_who_create_the_same_aspect_share_it():
    bout = between_exchanges(points=1)
    bout.do("red", attempt(), *fudge(2))
    bout.do("blue", attempt(), *fudge(4))
    bout.do("red", moves.Settle())
    assert [aspect.free for aspect in bout.state.aspects[1:]] == [Pair(1, 2)]
