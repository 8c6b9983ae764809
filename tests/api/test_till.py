import pytest

from tests.diner import NOW
from tests.systems import KEY, get, place_order, put

ELSEWHERE = {
    "customer_id": "m-7",
    "store_id": "station",
    "placed_at": NOW.isoformat(),
    "status": "preparing",
    "lines": [{"item": "东坡肉", "quantity": 2, "unit_price": "20.00"}, {"item": "米饭", "unit_price": "10"}],
    "total": "45.00",
    "paid": True,
    "phone": "13912345678",
}


@pytest.fixture
def member(shop):
    put(shop, "members/m-7", name="周禾", phone="139 1234 5678").raise_for_status()
    return shop.guest("m-7", language="en")


def test_every_call_needs_the_api_key(shop, chat):
    paths = shop.http.get("/openapi.json").json()["paths"]
    calls = [(verb, path) for path in paths if path.startswith(("/till", "/privacy")) for verb in paths[path]]
    assert len(calls) == 14
    for verb, path in calls:
        for headers in ({}, chat.headers):
            assert shop.http.request(verb, path, headers=headers).status_code == 401, path


def test_an_order_moves_forwards_and_a_repeat_changes_nothing(shop, chat):
    order = place_order(chat)
    path = f"orders/{order['number']}"
    for _ in range(2):
        put(shop, f"{path}/status", status="delivering").raise_for_status()
        put(shop, f"{path}/progress", progress="骑手已取餐").raise_for_status()
        put(shop, f"{path}/payment", amount=order["total"]).raise_for_status()
    assert put(shop, f"{path}/status", status="preparing").status_code == 409
    assert [notice["kind"] for notice in chat.get("notices")] == ["order_delivering", "order_progress", "order_paid"]
    assert "骑手已取餐" in chat.say("我的订单到哪了")["reply_text"]
    assert get(shop, "orders", status="delivering") == [get(shop, path)]


def test_orders_are_listed_by_store_and_time_in_pages(shop):
    def numbers(**query):
        return [order["number"] for order in get(shop, "orders", **query)]

    assert numbers(store_id="lakeside") == ["880001", "880003"]
    assert numbers(since="2027-03-01T00:00:00+08:00") == numbers(offset=1) == ["880002", "880003"]
    assert numbers(limit=1) == ["880001"]


def test_stock(shop, chat):
    put(shop, "stores/lakeside/stock", item="米饭", sold_out=True).raise_for_status()
    assert chat.say("一碗米饭")["cart"]["lines"] == []
    put(shop, "stores/lakeside/stock", item="米饭", sold_out=False).raise_for_status()
    assert chat.say("一碗米饭")["cart"]["lines"]


def test_an_order_placed_elsewhere_can_be_refunded(shop, member):
    first, second = (put(shop, "orders/POS-41", **ELSEWHERE).raise_for_status().json() for _ in range(2))
    assert first == second and first["external"]
    member.tap(member.say("米饭退款"))
    (refund,) = get(shop, "refunds", owed=True)
    assert (refund["order"], refund["amount"]) == ("POS-41", "9.00")
    assert put(shop, "orders/POS-41", **ELSEWHERE | {"total": "1.00"}).status_code == 409
    assert put(shop, "orders/POS-41", **ELSEWHERE | {"status": "cancelled"}).status_code == 409
    assert put(shop, "orders/POS-41", **ELSEWHERE | {"status": "completed", "paid": False}).json()["paid"]
    assert get(shop, "orders", store_id="station")[-1]["phone"] == "139****5678"


def test_an_allergy_stated_in_the_chat_reaches_the_till_and_outlasts_its_next_report(shop, member):
    put(shop, "orders/POS-41", **ELSEWHERE | {"store_id": "lakeside"}).raise_for_status()
    member.call("note_needs", allergies=["花生"])
    again = put(shop, "orders/POS-41", **ELSEWHERE | {"store_id": "lakeside", "status": "ready"})
    assert again.json()["allergies"] == ["花生"]


def test_a_late_report_cannot_revive_an_order_or_replace_one_placed_here(shop, member):
    placed = ELSEWHERE | {"status": "placed"}
    put(shop, "orders/POS-41", **placed).raise_for_status()
    member.tap(member.say("取消订单"))
    assert put(shop, "orders/POS-41", **placed).status_code == 409
    assert member.records("orders")[0]["status"] == "cancelled"
    assert put(shop, "orders/880002", **ELSEWHERE | {"customer_id": "demo", "status": "completed"}).status_code == 409


def test_a_spent_coupon_stays_spent_when_it_is_sent_again(shop, member):
    put(shop, "members/m-7/coupons/c-1", coupon="welcome").raise_for_status()
    assert member.say("三份东坡肉")["cart"]["coupons"] == ["welcome"]
    place_order(member)
    assert put(shop, "members/m-7/coupons/c-1", coupon="welcome").json()["used"]
    assert put(shop, "members/demo/coupons/c-1", coupon="welcome").status_code == 409
    assert not put(shop, "members/m-7/coupons/c-1", coupon="welcome", used=False).json()["used"]


def test_a_member_keeps_their_preferences_through_an_update(shop, member):
    member.say("我对花生过敏")
    saved = put(shop, "members/m-7", name="周小禾", phone="13912345678").json()
    assert (saved["name"], saved["phone"]) == ("周小禾", "+8613912345678")
    assert [each["kind"] for each in saved["preferences"]] == ["allergy"]


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("orders/0/status", {"status": "ready"}, 404),
        ("orders/880001/status", {"status": "eaten"}, 422),
        ("orders/880001/payment", {"amount": "1.005"}, 422),
        ("orders/880001/paid-back", {}, 409),
        ("orders/X1", ELSEWHERE, 404),
        ("orders/X1", ELSEWHERE | {"customer_id": "demo", "store_id": "moon"}, 404),
        ("orders/X1", ELSEWHERE | {"placed_at": "0001-01-01T00:00:00+08:00"}, 422),
        ("orders/X1", ELSEWHERE | {"total": "-1"}, 422),
        ("stores/lakeside/stock", {"item": "月饼", "sold_out": True}, 404),
        ("members/guest:s_1", {}, 422),
        ("members/m-8", {"phone": "123"}, 422),
        ("members/m-8", {"mobile": "13912345678"}, 422),
        ("members/demo/coupons/c-1", {"coupon": "unheard-of"}, 404),
    ],
)
def test_bad_input_is_explained(shop, path, body, status):
    answer = shop.http.put(f"/till/{path}", json=body, headers=KEY)
    assert (answer.status_code, bool(answer.json()["detail"])) == (status, True)
