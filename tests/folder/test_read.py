from datetime import UTC, datetime, timedelta

import pytest

from fufan.folder import DEMO, FolderError, read_folder

RESTAURANT = """\
name: Nook
timezone: Europe/Oslo
stores:
  - id: 1
    name: no
    phone: 0571
    hours: 11:00-22:00
    tables: [{name: 01, seats: 2}, {name: 02, seats: 4}]
option_groups:
  - {name: Size, pick: one, default: Large, options: [{name: Small}, {name: Large, price: 1.10}]}
coupons:
  - {id: five, name: Five off, kind: amount, value: 5}
"""
MENU = "name,price,options\nTea,2.35,Size\n1664,6,\n"


@pytest.fixture
def read(tmp_path):
    def read(restaurant=RESTAURANT, menu=MENU, customers=None):
        for name, text in {"restaurant.yaml": restaurant, "menu.csv": menu, "customers.yaml": customers}.items():
            if text is not None:
                (tmp_path / name).write_text(text, encoding="utf-8")
        return read_folder(tmp_path)

    return read


def faults(read, **files):
    with pytest.raises(FolderError) as caught:
        read(**files)
    return [(fault.file, fault.row, fault.problem.key) for fault in caught.value.faults]


def test_yaml_values_stay_as_they_were_typed(read):
    (store,) = read().catalogue.stores
    assert (store.id, store.name, store.phone, store.tables[0].name) == ("1", "no", "0571", "01")


def test_defaults_follow_the_timezone_and_money_becomes_cents(read):
    catalogue = read().catalogue
    assert (catalogue.language, catalogue.country, catalogue.currency) == ("en", "NO", "NOK")
    assert (catalogue.coupons[0].value, catalogue.option_groups[0].options[1].price) == (500, 110)


def test_stores_can_share_settings_through_an_anchor(read):
    stores = "name: 小馆\nstores:\n  - &first {id: a, name: 甲, hours: [9:00-21:00]}\n  - {<<: *first, id: b}\n"
    first, second = read(stores, "名称,价格\n茶,1\n").catalogue.stores
    assert second == first.but(id="b")


def test_history_is_taken_as_it_stands(read):
    paid, unpaid = read(
        customers="""
        - id: 7
          orders:
            - {number: 001, placed_at: 2027-03-05 9:05, paid: 1, lines: [{item: Tea, quantity: 2}, {item: 1664}]}
            - {number: 002, placed_at: 2027-03-05T08:05:00Z, lines: [{item: Mead, unit_price: 4, options: [Warm]}]}
        """
    ).orders
    assert (paid.number, paid.total, paid.paid) == ("001", 100, True)
    assert [(line.options, line.unit_price) for line in paid.lines] == [(("Large",), 345), ((), 600)]
    assert (unpaid.total, unpaid.paid, unpaid.lines[0].options) == (400, False, ("Warm",))
    assert paid.placed_at.isoformat() == unpaid.placed_at.isoformat() == "2027-03-05T09:05:00+01:00"


def test_bookings_get_tables_in_order_and_one_that_fits_nowhere_is_kept(read):
    statuses = ["cancelled", "booked", "booked", "booked"]
    listed = [f"{{number: B{n}, at: 2027-03-06 18:30, party_size: 2, status: {s}}}" for n, s in enumerate(statuses)]
    bookings = read(customers=f"- {{id: m, bookings: [{', '.join(listed)}]}}").bookings
    assert [booking.table for booking in bookings] == ["01", "01", "02", ""]


def test_every_fault_of_every_file_is_reported_at_once(read):
    restaurant = RESTAURANT.replace("Europe/Oslo", "Oslo").replace("phone", "phon").replace("seats: 4", "seats: many")
    restaurant = restaurant.replace("default: Large", "default: Huge").replace("value: 5", "value: 5, items: [Pie]")
    customers = (
        "- id: m\n  coupons: [{coupon: ten}]\n  orders:\n    - {number: 1, store: 2, placed_at: noon}\n- id: m\n"
    )
    assert faults(read, restaurant=restaurant + "name: Again\n", menu=MENU + "Crab,ask,\n", customers=customers) == [
        ("customers.yaml", 2, "unknown_coupon"),
        ("customers.yaml", 4, "unknown_store"),
        ("customers.yaml", 4, "not_a_moment"),
        ("customers.yaml", 5, "repeated"),
        ("menu.csv", 4, "not_a_price"),
        ("restaurant.yaml", 2, "not_a_timezone"),
        ("restaurant.yaml", 6, "misspelt_key"),
        ("restaurant.yaml", 8, "not_a_count"),
        ("restaurant.yaml", 10, "not_a_choice"),
        ("restaurant.yaml", 12, "unknown_dish"),
        ("restaurant.yaml", 13, "repeated"),
    ]


def test_broken_yaml_does_not_hide_the_faults_of_the_menu(read):
    found = faults(read, restaurant="name: Nook\n\tstores: []\n", menu=MENU + "Crab,,\n")
    assert found == [("menu.csv", 4, "no_price"), ("restaurant.yaml", 2, "not_yaml")]


def test_a_missing_menu_is_one_fault(read):
    restaurant = RESTAURANT.replace("value: 5", "value: 5, items: [Tea]")
    assert faults(read, restaurant=restaurant, menu=None) == [("menu.csv", None, "no_menu")]


def test_two_menus_are_not_chosen_between(read, tmp_path):
    (tmp_path / "menu.xlsx").touch()
    assert faults(read) == [("menu.csv", None, "two_menus")]


def test_the_demo_history_is_recent_on_any_day_and_adds_up():
    now = datetime(2031, 7, 1, 20, tzinfo=UTC)
    demo = read_folder(DEMO, now)
    assert now - demo.orders[-1].placed_at == timedelta(hours=2)
    assert demo.bookings[0].starts_at.isoformat() == "2031-07-05T18:30:00+08:00"
    assert all(order.total == sum(line.unit_price * line.quantity for line in order.lines) for order in demo.orders)


def test_every_demo_dish_can_be_ordered_in_english():
    assert all(any(alias.isascii() for alias in dish.aliases) for dish in read_folder(DEMO).catalogue.dishes)
