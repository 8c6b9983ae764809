import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.language.contact import valid_phone
from fufan.replay.bundle import read_bundle, write_bundle
from fufan.replay.export import exported
from fufan.replay.pseudonyms import Pseudonyms
from fufan.storage import schema, turns
from tests.chat import pending
from tests.nodes.test_commit import broken
from tests.replay.test_runs import BOOKING, CONTACT, assert_replays


@pytest.fixture
def export(record, tmp_path):
    """The bundle's text, once it has been seen to replay."""

    async def through_a_file(chat):
        recording, is_faithful = await exported(record(chat))
        write_bundle(recording, path := tmp_path / "bundle.sqlite")
        await assert_replays(read_bundle(path))
        assert is_faithful
        return path.read_bytes().decode(errors="ignore").lower()

    return through_a_file


@pytest.mark.parametrize(
    ("contact", "secrets"),
    [
        ("我叫陈大文，电话139 1234 5678", ["陈大文", "12345678", "1234 5678"]),
        ("陳大文 １３９１２３４５６７８", ["大文", "12345678", "１２３４"]),
        ("免贵姓欧阳，幺三九一二三四五六七八", ["欧阳", "12345678", "一二三四"]),
        ("姓陈，+86 139-1234-5678", ["姓陈", '"陈"', "1234-5678"]),
        ("My name is Will O'Brien, +44 7911 123456", ["o'brien", "will o", "123456"]),
    ],
)
async def test_a_bookings_contact_is_replaced_everywhere(chat, export, contact, secrets):
    chat.say("订明天晚上七点四个人")
    assert pending(chat.say(contact)) == "book_table"
    chat.say("好", "我的预订")
    text = await export(chat)
    assert [secret for secret in secrets if secret in text] == []


async def test_an_address_and_a_complaints_details_are_replaced(chat, export):
    chat.say("一份盐水鸭")
    chat.call("set_service", service="delivery", address="梧桐巷17号3单元", phone="13912345678")
    chat.say("下单", "好")
    complaint = "我要投诉，梧桐巷17号3单元一直没送到，我叫刘思远，打13700001111找我"
    with broken(turns, "save"):
        chat.post(message=complaint)
    chat.say(complaint)
    text = await export(chat)
    assert [secret for secret in ("梧桐巷", "12345678", "思远", "00001111") if secret in text] == []


async def test_it_holds_nothing_of_other_guests_nor_the_members_identity(shop, export, database):
    other = shop.guest()
    other.tap(other.say(BOOKING, CONTACT))
    chat = shop.guest("demo")
    chat.tap(chat.say("订明天晚上七点四个人"))
    chat.say("五份盐水鸭", "下单", "好")
    with database.read() as connection:
        digests = [
            each for row in connection.execute(schema.sessions.select()) for each in (row.token_hash, row.client)
        ]
    text = await export(chat)
    secrets = [other.id, other.records("bookings")[0]["number"], "王小明", "12345678", "沈小满", "00138000", '"demo']
    assert [secret for secret in (*secrets, *filter(None, digests)) if secret.lower() in text] == []
    assert chat.records("bookings")[0]["number"].lower() in text


def test_a_name_inside_a_dish_or_a_word_stays():
    pseudonyms = Pseudonyms(public=["李庄白肉", "Caesar Salad"])
    pseudonyms.add_names(["李庄", "Caesar Long"])
    assert pseudonyms.replace("李庄点了李庄白肉，李先生要李子") == "赵宇点了李庄白肉，赵先生要李子"
    assert pseudonyms.replace("Caesar waited long for a caesar salad") == "Alice waited long for a caesar salad"


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.from_regex(r"1[3-9][0-9]{9}", fullmatch=True), st.sampled_from(["", " ", "-"]))
def test_a_phone_stays_one_dialable_number_however_it_is_written(phone, gap):
    pseudonyms = Pseudonyms(public=[])
    pseudonyms.add_phone(phone)
    written = pseudonyms.replace(gap.join([phone[:3], phone[3:7], phone[7:]]))
    assert valid_phone(written, "CN") == pseudonyms.replace(f"+86{phone}") != f"+86{phone}"


def test_an_unfinished_phone_does_not_uncover_the_whole_one():
    pseudonyms = Pseudonyms(public=[])
    for phone in "1391234", "13912345678":
        pseudonyms.add_phone(phone)
    assert pseudonyms.replace("1391234, sorry, 139 1234 5678") == "5550001, sorry, 139 5550 0002"
