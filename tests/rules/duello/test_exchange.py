import pytest

from bot.rules.base import Pair
from bot.rules.duel import Handover
from bot.rules.duello import moves
from bot.rules.duello.events import Learned, Resolved
from bot.rules.duello.harm import Way
from bot.rules.duello.ladder import LADDER
from bot.rules.duello.questions import ToRoll
from bot.rules.duello.sheet import starter
from bot.rules.duello.terms import WEAPONS
from tests.rules.duello.bout import Duello, fencer, fudge


def test_the_baron_takes_two_and_sir_rupert_four():
    bout = Duello(fencer("The Baron", fight=4), fencer("Sir Rupert", fight=3))
    bout.roll(5, 3)
    assert [LADDER[roll.result] for roll in bout.view().phase.rolls] == ["Superb", "Good"]
    bout.split(4, 3)
    assert (bout.total("red"), bout.total("blue")) == ((4, 1), (3, 0))
    bout.stand()
    assert (bout.red.shifts, bout.blue.shifts) == (2, 4)
    assert bout.last(Resolved).taken == Pair(Way(boxes=(2,)), Way(boxes=(2,), slots=(2,)))


def test_the_dice_fall_only_when_both_have_pressed_roll():
    bout = Duello()
    bout.do("red", moves.Engage())
    assert bout.waiting == ("blue",)
    bout.refuses("red", moves.Engage(), "cannot be done")


def test_the_lower_result_splits_first_and_only_the_higher_sees_it():
    bout = Duello()
    bout.roll(5, 3)
    assert bout.waiting == ("blue",)
    bout.refuses("red", moves.Divide(attack=4), "lower result splits first")
    bout.do("blue", moves.Divide(attack=2))
    assert (bout.view("red").phase.attacks.blue, bout.view().phase.attacks.blue) == (2, None)
    bout.refuses("blue", moves.Divide(attack=1), "cannot be done")


@pytest.mark.parametrize(("sealed", "results"), [(True, (5, 3)), (False, (4, 4))])
def test_sealed_splits_and_equal_results_are_made_at_once_and_unseen(sealed, results):
    bout = Duello(sealed=sealed)
    bout.roll(*results)
    assert bout.waiting == ("red", "blue")
    bout.do("blue", moves.Divide(attack=2))
    assert bout.view("red").phase.attacks == Pair(None, None)


@pytest.mark.parametrize("attack", [-1, 4])
def test_a_split_must_add_up_to_the_result(attack):
    bout = Duello()
    bout.roll(5, 3)
    bout.refuses("blue", moves.Divide(attack=attack), "0 to 3")


def test_a_result_below_one_is_not_asked_to_split():
    bout = Duello(fencer(fight=-2))
    bout.roll(-6, 2)
    assert bout.view().phase.rolls.red.result == -6
    assert bout.waiting == ("blue",)
    bout.split(0, 2)
    assert bout.total("red") == (0, 0)


def test_two_results_below_one_end_the_exchange_at_once():
    bout = Duello()
    bout.roll(0, -1)
    assert (bout.state.exchange, bout.red.shifts, bout.blue.shifts) == (2, 0, 0)


@pytest.mark.parametrize(
    ("red", "blue", "boosts"),
    [
        ((2, 1), (0, 2), (1, 0)),
        ((1, 2), (0, 4), (0, 1)),
        ((1, 2), (0, 3), (0, 0)),
        ((0, 3), (0, 0), (0, 0)),
        ((2, 4), (1, 2), (2, 0)),
    ],
    ids=["met exactly", "parried by three", "parried by two", "no attack", "both ways"],
)
def test_an_attack_met_exactly_or_parried_with_style_earns_a_boost(red, blue, boosts):
    bout = Duello()
    bout.clash(red, blue)
    assert bout.state.exchange == 2, "a boost earned here must not open a bonus step here"
    assert (bout.red.boosts, bout.blue.boosts) == boosts


def test_rising_stakes_add_to_both_attacks_from_the_third_exchange():
    bout = Duello(rising=True)
    for _ in range(5):
        bout.exchange((0, 4), (0, 4))
    totals = [[event.clash.total(seat).attack for seat in ("red", "blue")] for event in bout.all(Resolved)]
    assert totals == [[0, 0], [0, 0], [1, 1], [2, 2], [3, 3]]


@pytest.mark.parametrize(
    ("weapon", "skills", "rolled"),
    [
        ("swords", {"weapons": 4, "Fight": 2}, 4),
        ("swords", {"Fight": 2}, 2),
        ("fists", {"Weapons": 4, "Fight": 2}, 2),
        ("pistols", {"Weapons": 4, "Shoot": 1}, 4),
        ("pistols", {"Shoot": 1, "Fight": 2}, 1),
        ("pistols", {"Fight": 2}, 0),
    ],
)
def test_the_weapon_picks_the_skill(weapon, skills, rolled):
    bout = Duello(fencer(skills=skills), accepted=False)
    bout.do("blue", moves.Accept(weapon=WEAPONS[weapon]))
    bout.do("red", moves.Engage())
    bout.do("blue", moves.Engage(), *fudge(1), *fudge(1))
    assert bout.view().phase.rolls.red.skill == rolled


def test_a_short_form_sheet_is_asked_once_for_a_skill_that_it_lacks():
    bout = Duello(starter("Baron"), accepted=False)
    bout.do("blue", moves.Accept(weapon=WEAPONS["pistols"]))
    assert bout.asked("red").lacks == "Shoot"
    bout.refuses("red", moves.Engage(), "no Shoot")
    bout.refuses("red", moves.Engage(rank=13), "−4 to \\+12")
    assert bout.do("red", moves.Engage(rank=2)) == [Learned(seat="red", skill="Shoot", rank=2)]
    bout.do("red", Handover())
    assert bout.asked("red") == ToRoll(1, may_attempt=False, lacks=None)
