from fufan.restaurant.catalogue import Option, OptionGroup
from fufan.restaurant.options import Picks

EXTRAS = OptionGroup(name="Extras", pick="any", options=[Option(name="Large", price=5), Option(name="Jelly", price=70)])
SIZE = OptionGroup(
    name="Size", pick="one", default="Regular", options=[Option(name="Regular"), Option(name="Large", price=100)]
)
ICE = OptionGroup(name="Ice", pick="one", options=[Option(name="Regular", price=10), Option(name="Light")])


def test_a_default_is_taken_and_a_group_without_one_stays_open():
    picks = Picks.of([SIZE, ICE])
    assert (picks.names, picks.unanswered) == (("Regular",), [ICE])


def test_a_shared_name_answers_the_open_group():
    picks = Picks.of([SIZE, ICE]).choosing(["Regular"])
    assert (picks.names, picks.price, picks.unanswered) == (("Regular", "Regular"), 10, [])


def test_names_read_back_to_the_same_picks_when_groups_share_them():
    for asked in (["Large", "Regular"], ["Large", "Large", "Light"], ["Jelly", "Regular"]):
        picks = Picks.of([EXTRAS, SIZE, ICE]).choosing(asked)
        assert Picks.of([EXTRAS, SIZE, ICE], picks.names) == picks


def test_dropping_an_option_brings_back_the_default():
    assert Picks.of([SIZE, EXTRAS], ["Large", "Jelly"]).dropping(["Large", "Jelly"]).names == ("Regular",)


def test_an_option_that_left_the_menu_is_a_stray():
    assert Picks.of([SIZE], ["Huge"]).strays == ("Huge",)
