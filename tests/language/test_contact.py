import pytest

from fufan.language.contact import find_phones, mask_phones, read_name, valid_phone

# fmt: off
PHONES = {
    "139 1111 2222": "13911112222", "139-1111-2222 4个人": "13911112222", "幺三九幺幺幺幺二二二二": "13911112222",
    "电话1391": "1391", "+86 139 1111 2222": "+8613911112222", "for 4 (415) 555-0134": "4155550134",
    "1391111": "1391111", "7:30 13911112222": "13911112222", "415.555.0134": "4155550134",
    "020 7946 0958": "02079460958", "13911112222六个人": "13911112222",
    "four one five five five five oh one three four": "4155550134", "订单202701200001": None, "2027-01-20": None,
    "王五 13911112222": "13911112222", "1000-1500": None, "¥128.00": None, "38 42 56 18": None,
}
NAMES = {
    "免贵姓欧阳": "欧阳", "我姓林电话稍后给": "林", "给赵女士订的": "赵女士", "我叫李小明,订个位": "李小明",
    "刘洋 13911112222": "刘洋", "My name is Ana de Souza and I need a table": "Ana de Souza",
    "under the name McKay please": "McKay", "it's for Sam": "Sam", "Mr. O'Brien": "Mr. O'Brien",
    "Ravi Patel, 415 555 0134": "Ravi Patel", "put it under Okafor": "Okafor", "it's for dinner": None,
    "I'm starving": None, "under 40": None, "under twenty": None, "刘洋": None, "我叫了外卖": None,
    "what's your name": None, "您贵姓": None,
}
ANSWERS = {
    "刘洋": "刘洋", "孙": "孙", "写小王就行": "小王", "Zoë Quinn": "Zoë Quinn", "It's Okafor, thanks": "Okafor",
    "谢谢": None, "算了": None, "周六": None, "明天吧": None, "never mind": None, "why do you need it": None,
    "tomorrow": None,
}
# fmt: on


@pytest.mark.parametrize(("text", "digits"), PHONES.items())
def test_phones(text, digits):
    assert [found.value for found in find_phones(text)] == ([digits] if digits else [])


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("139 1111 2222", "CN", "+8613911112222"),
        ("010-65529988", "CN", "+861065529988"),
        ("+1 415 555 0134", "CN", "+14155550134"),
        ("555-010-0134", "US", "+15550100134"),
        ("1391111", "CN", None),
        ("1391111222", "CN", None),
        ("555-0134", "US", None),
        ("none", "US", None),
    ],
)
def test_valid_phone(text, country, expected):
    assert valid_phone(text, country) == expected


def test_masking_hides_phones_alone():
    assert mask_phones("电话１３９ １１１１ ２２２２，Call 415-555-0134") == "电话139****2222，Call 415****0134"
    kept = "订单 202701200001，2027-01-20 19:00，¥1280.00"
    assert mask_phones(kept) == kept


@pytest.mark.parametrize(("text", "name"), NAMES.items())
def test_names(text, name):
    assert read_name(text) == name


@pytest.mark.parametrize(("text", "name"), ANSWERS.items())
def test_answers_when_asked(text, name):
    assert read_name(text, asked=True) == name
