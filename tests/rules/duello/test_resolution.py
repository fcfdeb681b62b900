import pytest

from bot.rules.duel import Withdraw
from bot.rules.duello import moves
from bot.rules.duello.harm import Way
from bot.rules.duello.questions import ToFinish
from bot.rules.duello.sheet import Consequence
from bot.rules.duello.terms import STYLES, Terms
from tests.rules.duello.bout import Duello, fencer

FRAIL = fencer(stress_boxes=(1,), consequence_slots=())


def test_one_shift_more_than_can_be_absorbed_takes_a_duelist_out():
    bout = Duello(blue=FRAIL)
    bout.clash((3, 0), (0, 1))
    assert bout.ending == ("red", "taken out")


def test_a_duelist_may_choose_to_be_taken_out():
    bout = Duello()
    bout.clash((1, 2), (0, 0))
    bout.do("blue", moves.Absorb(way="out"))
    assert bout.ending == ("red", "taken out")


def test_first_blood_is_a_consequence_and_not_stress():
    bout = Duello(until="first blood")
    bout.exchange((3, 0), (0, 0))
    assert bout.ending is None
    bout.exchange((3, 0), (0, 0))
    assert bout.ending == ("red", "first blood")


def test_at_first_blood_the_taken_out_loses_to_the_bloodied():
    bout = Duello(blue=FRAIL, until="first blood", rising=True)
    bout.exchange((2, 0), (7, 0))
    assert bout.ending == ("red", "taken out")


@pytest.mark.parametrize(
    ("sheet", "until", "how"), [(FRAIL, "taken out", "taken out"), (fencer(), "first blood", "first blood")]
)
@pytest.mark.parametrize(("rising", "attack", "victor"), [(False, 5, None), (True, 5, "red"), (True, 4, None)], ids=str)
def test_both_losing_at_once_is_a_draw_unless_rising_stakes_tell_them_apart(sheet, until, how, rising, attack, victor):
    bout = Duello(sheet, sheet, until=until, rising=rising)
    bout.exchange((attack, 0), (4, 0))
    assert bout.ending == (victor, how)


def test_two_who_choose_to_fall_draw_even_with_rising_stakes():
    bout = Duello(rising=True)
    bout.clash((3, 0), (2, 0))
    for seat in ("red", "blue"):
        bout.do(seat, moves.Absorb(way="out"))
    assert bout.ending == (None, "taken out")


@pytest.mark.parametrize(("kill", "how"), [(True, "killed"), (False, "spared")])
def test_in_a_duel_to_the_death_the_victor_kills_or_spares(kill, how):
    bout = Duello(blue=FRAIL, until="death")
    bout.clash((3, 0), (0, 1))
    assert bout.asked("red") == ToFinish("blue")
    bout.refuses("blue", moves.Finish(kill=False), "cannot be done")
    bout.refuses("blue", Withdraw(), "victor's hands")
    bout.do("red", moves.Finish(kill=kill))
    assert bout.ending == ("red", how)


@pytest.mark.parametrize(("attack", "victor"), [(3, "blue"), (0, None)])
def test_at_the_limit_the_one_who_took_fewer_shifts_wins(attack, victor):
    bout = Duello(limit=2)
    bout.exchange((0, 2), (attack, 0))
    assert bout.ending is None
    bout.exchange()
    assert bout.ending == (victor, "limit")


@pytest.mark.parametrize("move", [moves.Concede(), Withdraw()])
def test_conceding_earns_a_point_and_one_for_each_consequence_of_this_duel(move):
    bout = Duello(blue=fencer(consequences=(Consequence(size=6, name="Old Wound"),)))
    bout.clash((6, 0), (0, 0))
    bout.do("blue", moves.Absorb(way=Way(slots=(2, 4))))
    bout.do("blue", move)
    assert (bout.ending, bout.sheet("blue").fate_points) == (("red", "conceded"), 3)


def test_to_withdraw_once_the_dice_have_fallen_is_to_be_taken_out():
    bout = Duello()
    bout.roll(5, 3)
    bout.refuses("red", moves.Concede(), "before the dice fall")
    bout.do("red", Withdraw())
    assert (bout.ending, bout.red.fate_points) == (("blue", "taken out"), 0)


def test_withdrawing_does_not_revive_a_foe_who_is_already_out():
    bout = Duello(blue=FRAIL)
    bout.clash((3, 0), (2, 0))
    bout.do("red", Withdraw())
    assert bout.ending == (None, "taken out")


def test_each_style_sets_its_terms():
    styled = {style: Terms().styled(style) for style in STYLES}
    assert {style: (terms.until, terms.sealed, terms.rising) for style, terms in styled.items()} == {
        "classic": ("taken out", False, False),
        "showdown": ("taken out", True, True),
        "quick": ("first blood", False, True),
    }
    assert [terms.style for terms in styled.values()] == list(STYLES)
    assert Terms(until="death").styled("showdown").until == "death"
