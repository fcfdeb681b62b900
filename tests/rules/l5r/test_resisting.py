import pytest

from bot.rules.base import Refusal
from bot.rules.duel import Withdraw
from bot.rules.l5r import moves
from bot.rules.l5r.questions import ToScar
from bot.rules.l5r.sheet import Condition
from bot.rules.l5r.wounds import band, injury, suffer
from tests.rules.l5r.bout import BLANK, BURST, HIT, HIT_STRIFE, OPP, SKILL_HIT, OneRoll, bushi, declaration, hits


def struck(*resist, sheet=None, declared=None, **terms):
    """Blue has these dice to resist a katana's strike of severity 10."""
    bout = OneRoll(blue=sheet, **terms)
    bout.declare(*hits(1), *hits(0), blue=declared)
    bout.reveal(*resist)
    return bout


def final(bout):
    bout.resist()
    return bout.wound("blue").injury.final


@pytest.mark.parametrize(("successes", "left"), [(0, 10), (1, 9), (3, 7)])
def test_resisting_lowers_severity_by_one_and_the_bonus_successes(successes, left):
    assert final(struck(*hits(successes))) == left


def test_resisting_rolls_fitness_and_its_dice_explode():
    bout = struck(BURST, BLANK, BLANK, SKILL_HIT, sheet=bushi(fitness=1))
    bout.keep("blue", HIT)
    assert final(bout) == 7


def test_fire_opportunity_and_a_wound_both_raise_the_resist_tn():
    bout = OneRoll(blue=bushi(condition={"wounds": {"water": "light"}}))
    bout.declare(HIT, OPP, BLANK, *hits(0), red=declaration("fire"))
    bout.reveal(*hits(2), red=("fire",))
    assert (bout.asked("blue").tn, final(bout)) == (3, 10)


def test_fire_stance_counts_on_the_resist_check():
    assert final(struck(HIT_STRIFE, BLANK, BLANK, declared=declaration("fire"), stances=True)) == 8


def test_opportunity_on_the_resist_check_sheds_its_strife():
    bout = struck(HIT_STRIFE, HIT_STRIFE, OPP)
    bout.resist()
    assert bout.condition("blue").strife == 1


def test_strife_from_the_duel_can_compromise_the_resist_check():
    bout = OneRoll(blue=bushi(condition={"strife": 12}))
    bout.declare(*hits(2), HIT_STRIFE, BLANK, BLANK)
    bout.reveal(HIT_STRIFE, HIT, BLANK)
    assert bout.check("blue").keepable == (1, 2)


def test_in_a_tie_both_resist_before_either_wound_applies():
    bout = OneRoll()
    bout.declare(*hits(3), *hits(3))
    bout.reveal(*hits(0), *hits(0))
    assert bout.do("red", moves.Keep(picks=(0,))) == []
    assert bout.condition("red") == Condition()
    bout.resist()
    assert (bout.condition("red").dying, bout.condition("blue").dying) == (3, 3)


def test_shattering_parry_rerolls_every_die_once_for_a_void_point():
    bout = struck(*hits(1))
    bout.do("blue", moves.Parry(), *hits(3))
    bout.refuses("blue", moves.Parry(), "comes once")
    assert (final(bout), bout.blue.sheet.void_points) == (7, 1)


@pytest.mark.parametrize("lacking", [{"sheet": bushi(void_points=0)}, {"declared": declaration(weapon="punch")}])
def test_shattering_parry_takes_a_void_point_and_a_weapon(lacking):
    bout = struck(*hits(0), **lacking)
    assert not bout.asked("blue").may_parry
    bout.refuses("blue", moves.Parry(), "takes a weapon and a Void point")


@pytest.mark.parametrize("seat", ["red", "blue"])
def test_withdrawing_cannot_undo_a_strike_that_has_landed(seat):
    struck(*hits(0)).refuses(seat, Withdraw(), "too late to withdraw")


@pytest.mark.parametrize(
    ("finals", "name", "effect"),
    [
        ((0, 2), "Close Call", {"armor_damaged": True}),
        ((3, 4), "Flesh Wound", {"wounded": "light"}),
        ((5, 6), "Debilitating Gash", {"wounded": "severe"}),
        ((7, 8), "Permanent Injury", {"bleeding": True, "scar": "lesser"}),
        ((9, 11), "Maiming Blow", {"bleeding": True, "scar": "worse"}),
        ((12, 13), "Agonizing Death", {"wounded": "severe", "bleeding": True, "dying": 3}),
        ((14, 15), "Swift Death", {"wounded": "severe", "bleeding": True, "dying": 1}),
        ((16, 40), "Instant Death", {"dead": True}),
    ],
)
def test_each_final_severity_has_its_effect(finals, name, effect):
    for severity in finals:
        harm = injury(bushi(), "air", severity, razor_edged=False)
        assert (band(severity), harm.model_dump(exclude_defaults=True, exclude={"final", "ring"})) == (name, effect)


def test_a_razor_edge_makes_a_wound_bleed_but_not_a_close_call():
    assert [injury(bushi(), "air", final, razor_edged=True).bleeding for final in (2, 3, 6)] == [False, True, True]


def test_a_second_light_wound_on_a_ring_makes_it_severe():
    sheet = bushi(condition={"wounds": {"air": "light"}})
    assert suffer(sheet, injury(sheet, "air", 3, False)).condition.wounds == {"air": "severe"}
    assert suffer(sheet, injury(sheet, "fire", 3, False)).condition.wounds == {"air": "light", "fire": "light"}


@pytest.mark.parametrize(("severity", "dying"), [(3, 0), (6, 0), (12, 3)])
def test_a_further_wound_on_a_severe_one_scars(severity, dying):
    harm = injury(bushi(condition={"wounds": {"air": "severe"}}), "air", severity, False)
    assert (harm.final, harm.scar, harm.bleeding, harm.dying) == (severity, "lesser", True, dying)


def test_a_pulled_blow_stops_at_six_and_never_scars():
    bout = struck(*hits(0), sheet=bushi(condition={"wounds": {"water": "severe"}}), pulled_blow=True)
    assert (final(bout), bout.asked("blue")) == (6, None)


@pytest.mark.parametrize(
    ("weapon", "endurance", "defeated", "dead"),
    [("katana", 10, False, False), ("katana", 9, True, True), ("bokken", 5, True, False)],
)
def test_a_minion_takes_the_severity_as_fatigue(weapon, endurance, defeated, dead):
    bout = OneRoll(blue=bushi(kind="minion", endurance=endurance))
    wound = bout.fight(hits(1) + hits(0), red=declaration(weapon=weapon)).wound("blue")
    assert (wound.resist, wound.injury.defeated) == (None, defeated)
    assert bout.condition("blue") == Condition(fatigue=wound.strike.severity, dead=dead)


def test_the_victim_picks_the_scar_after_the_outcome():
    bout = struck(*hits(2))
    bout.resist()
    assert (bout.ending, bout.asked("blue")) == (("red", "struck"), ToScar(("Lost Eye", "Lost Foot")))
    bout.refuses("red", moves.PickScar(scar="Lost Eye"), "not yours")
    bout.refuses("blue", moves.PickScar(scar="Lost Leg"), "not yours")
    with pytest.raises(Refusal, match="Pick your scar"):
        bout.sheet("blue")
    bout.do("blue", moves.PickScar(scar="Lost Eye"))
    assert bout.sheet("blue").condition == Condition(scars=("Lost Eye",), bleeding=True)


def test_voids_only_scar_needs_no_pick():
    bout = struck(*hits(0), declared=declaration("void"))
    bout.resist()
    assert bout.sheet("blue").condition.scars == ("Cognitive Lapses",)
