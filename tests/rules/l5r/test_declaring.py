import pytest

from bot.rules.duel import Handover
from bot.rules.l5r import moves
from bot.rules.l5r.events import Declared
from bot.rules.l5r.sheet import Rings
from bot.rules.l5r.weapons import WEAPONS, Grip, find_weapon, grips
from tests.rules.l5r.bout import OneRoll, bushi, declaration, hits


@pytest.mark.parametrize(("form", "weapon"), [("first blood", "katana"), ("practice", "bokken")])
def test_the_default_is_a_katana_in_one_hand_or_a_bokken_in_practice(form, weapon):
    assert OneRoll(form=form).asked("red").draft.grip == Grip(weapon=WEAPONS[weapon], two_hands=False)


def test_both_declarations_are_posted_together():
    bout, fiery = OneRoll(), declaration("fire", void_point=True)
    assert bout.do("red", moves.Declare(declaration=fiery)) == []
    assert (bout.view("blue").declarations, bout.red.sheet.void_points) == (None, 2)
    bout.refuses("red", moves.Declare(declaration=declaration()), "cannot be done")
    bout.do("blue", moves.Declare(declaration=declaration()), *hits(0, 7))
    assert bout.last(Declared).declarations.red == fiery


def test_a_draft_can_be_changed_and_is_not_shown_to_an_npcs_next_player():
    bout = OneRoll()
    usual = bout.asked("red").draft
    bout.do("red", moves.Declare(declaration=declaration("void"), sealed=False))
    assert bout.asked("red").draft.ring == "void"
    bout.do("red", Handover())
    assert bout.asked("red").draft == usual


@pytest.mark.parametrize(
    ("declared", "saying"),
    [
        (declaration(void_point=True), "no Void point"),
        (declaration(two_hands=True, second_weapon="wakizashi"), "in one hand"),
        (declaration(weapon="nodachi", second_weapon="knife"), "in one hand"),
        (declaration().but(grip=Grip(weapon=WEAPONS["nodachi"])), "cannot be held"),
    ],
)
def test_an_impossible_declaration_says_why(declared, saying):
    OneRoll(bushi(void_points=0)).refuses("red", moves.Declare(declaration=declared), saying)


def test_the_bot_takes_over_for_one_who_asks_only_once_the_dice_fall():
    bout = OneRoll()
    bout.do("red", moves.Declare(declaration=declaration(delegated=True)))
    assert bout.view().delegated == ()
    bout.do("blue", moves.Declare(declaration=declaration()), *hits(0, 6))
    assert bout.view().delegated == ("red",)


@pytest.mark.parametrize(
    ("name", "skill", "held"),
    [
        ("Katana", "melee", [(False, 5, True), (True, 7, True)]),
        ("jian", "melee", [(False, 4, False), (True, 5, True)]),
        ("masakari", "melee", [(False, 4, False), (True, 6, False)]),
        ("chokuto", "melee", [(False, 5, True)]),
        ("otsuchi", "melee", [(True, 3, False)]),
        ("naginata", "melee", [(True, 6, True)]),
        ("yumi", "ranged", [(True, 3, False)]),
        ("kick", "unarmed", [(False, 1, False)]),
    ],
)
def test_a_weapon_is_found_as_typed_and_its_grip_sets_its_edge(name, skill, held):
    weapon = find_weapon(name)
    assert weapon.skill == skill
    assert [(grip.two_hands, grip.deadliness, grip.razor_edged) for grip in grips(weapon)] == held


def test_the_derived_numbers_follow_from_the_rings():
    rings = Rings(air=1, earth=2, fire=4, water=1, void=3)
    assert (rings.endurance, rings.composure, rings.starting_void) == (12, 6, 2)
    assert bushi(kind="minion").void_points == 0
