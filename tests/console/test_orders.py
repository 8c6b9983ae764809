from fufan.restaurant.records import Order
from fufan.staff import orders
from fufan.staff.changes import Actor
from fufan.storage import duty, tickets
from tests.chat import cart
from tests.records import seed

BOARD = "/admin/orders"


def test_a_tap_that_comes_too_late_says_why(staff, database):
    number = seed(database).new.number
    orders.move(Actor(database, "till"), number, "cancelled")
    page = staff.submit(f"{BOARD}/{number}/status", page=BOARD, status="preparing").text
    assert f"Order {number} has been cancelled." in page
    assert "has been cancelled" not in staff.get(BOARD).text


def test_the_kitchen_is_told_of_an_allergy(staff, chat):
    chat.say("我对花生过敏", "来一份东坡肉")
    chat.tap(chat.call("place_order"))
    for path in (BOARD, f"{BOARD}/{chat.records('orders')[0]['number']}"):
        assert "Allergic to 花生" in staff.get(path).text


def test_an_order_is_found_by_its_last_digits(staff):
    assert f"{BOARD}/880001" in staff.get(f"{BOARD}?q=0001").text
    assert "No order of this store" in staff.get(f"{BOARD}?q=0002").text


def test_a_sold_out_dish_stays_out_of_carts_in_that_store_until_it_is_back(staff, shop):
    def takes_rice(store):
        return bool(cart(shop.guest(store_id=store).call("add_dishes", dishes=[{"dish": "米饭"}])))

    staff.submit("/admin/stock", sell_out="米饭")
    assert (takes_rice("lakeside"), takes_rice("station")) == (False, True)
    staff.submit("/admin/stock", restore="米饭")
    assert takes_rice("lakeside")


def test_staff_cancel_an_order_only_while_it_is_unpaid(staff, database):
    unpaid, paid = seed(database).new.number, seed(database, tag="2").new.number
    staff.submit(f"{BOARD}/{paid}/paid")
    for number, may in ((unpaid, True), (paid, False)):
        assert ('value="cancelled"' in staff.get(f"{BOARD}/{number}").text) == may
        page = staff.submit(f"{BOARD}/{number}/status", page=BOARD, status="cancelled").text
        assert ("only a manager can cancel" not in page) == may
        assert Actor(database, "till").find(Order, number).status == ("cancelled" if may else "placed")


def test_money_is_owed_until_a_manager_marks_it_paid_back(staff, manager, database):
    records = seed(database)
    order, refund = f"{BOARD}/{records.new.number}", f"/admin/refunds/{records.refund.number}"
    staff.submit(f"{order}/paid")
    manager.submit(f"{order}/status", status="cancelled")
    manager.submit(f"{refund}/decision", approve="true")
    for path in (f"{order}/paid-back", f"{refund}/paid-out"):
        assert path not in staff.get("/admin/refunds").text
        assert staff.submit(path).status_code == 403
        assert path in manager.get("/admin/refunds").text
        manager.submit(path)
    assert "Nothing is owed" in manager.get("/admin/refunds").text


def test_the_pulse_counts_what_waits_and_puts_the_store_on_duty(staff, database):
    records = seed(database)
    seed(database, "station", tag="2")
    pulse = staff.submit("/admin/pulse").json()
    assert pulse["counts"] == {"orders": 1, "refunds": 1, "tickets": 1, "chats": 0}
    assert pulse["alerts"] == [records.new.number, records.ticket.number]
    with database.read() as connection:
        assert (duty.is_staffed(connection, "lakeside"), duty.is_staffed(connection, "station")) == (True, False)


def test_urgent_tickets_come_first(staff, database):
    plain = seed(database).ticket
    with database.write() as connection:
        tickets.save(connection, plain.but(number="T99", urgent=True, opened_at=plain.opened_at.replace(hour=23)))
    page = staff.get("/admin/tickets").text
    assert page.index("T99") < page.index(plain.number)
