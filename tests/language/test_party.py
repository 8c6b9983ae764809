import pytest

from fufan.language.party import find_parties, find_party_changes, read_party

# fmt: off
SIZES = {
    1: ["就我自己", "我一个人", "just me", "table for one", "一位", "only 1 adult"],
    2: [
        "俩人", "咱俩", "我和我老公", "我和女朋友两个人", "双人桌", "my partner and i", "just me and my son",
        "the two of us", "dinner with my wife", "me plus one", "for 2 at 8", "for two tomorrow",
    ],
    3: [
        "我们仨", "一家三口", "两大人带个娃", "我们俩带个孩子", "带我爸妈来", "七点三个人", "me, my dad and his friend",
        "2 adults and a baby", "me and a couple of friends", "we are 3", "my parents and me", "带两个朋友", "2大1小",
        "大人2个小孩1个", "2 besides me",
    ],
    4: [
        "4个人", "三大一小", "两男两女", "两对夫妻", "四个人,其中两个大人", "4人,2个大人2个小孩", "七点三十四个人",
        "差不多四个人", "myself and 3 others", "two couples", "my wife, my son, me and my dad",
        "2 adults and 2 kids and i want a booth", "three colleagues and i", "for 7 for 4 people",
        "4 people including 2 kids", "me and 3 other people", "4 people, i think", "my wife, 2 kids and me",
        "人数改成4", "i need a table for 4 people",
    ],
    5: [
        "五位", "四五个人", "4个人加一个小孩", "我跟老婆,女儿女婿,还有一个外孙", "party of 5", "4 or 5 people",
        "there will be five", "2 adults, 3 children", "加到5个人", "table for 5 in the evening",
        "a group of five on friday", "i'm bringing 4 friends",
    ],
    10: ["周三十个人", "十来个人", "ten of us", "10 pax", "订个10人桌"],
}
NO_PARTY = [
    "一人一碗", "for 8 pm", "for 5 days", "for 7:30", "双人套餐", "两人份", "我老婆不吃辣", "有个三岁的孩子",
    "可以带孩子吗", "来两个", "me and my friends", "我和几个朋友", "再加两个人", "我跟老公商量一下", "for 2 burgers",
    "for 7 in the evening", "一大份", "两小时", "it's my wife's birthday", "有一个人不吃辣", "for 25 august",
    "我们两点到", "for seven thirty",
]
CHANGES = {
    "再加两个人": 2, "多来俩": 2, "少一位": -1, "有两个不来了": -2, "多了个小孩": 1, "有个朋友临时来不了": -1,
    "人数加一个": 1, "two more are joining": 2, "one dropped out": -1, "add 3 people": 3, "one less person": -1,
    "2 of us can't make it": -2, "再加两个菜": None, "至少五个人": None, "two more beers": None,
    "4个人加一个小孩": None,
}
# fmt: on


@pytest.mark.parametrize(("text", "size"), [(text, size) for size, texts in SIZES.items() for text in texts])
def test_sizes(text, size):
    assert [found.value for found in find_parties(text)] == [size]


@pytest.mark.parametrize("text", NO_PARTY)
def test_what_is_no_party(text):
    assert find_parties(text) == []


@pytest.mark.parametrize(("text", "change"), CHANGES.items())
def test_changes(text, change):
    assert [found.value for found in find_party_changes(text)] == ([change] if change else [])


@pytest.mark.parametrize("text", ["六个人啊不对算上老李七个", "6 people, sorry, make that 7"])
def test_a_correction_comes_last(text):
    assert [found.value for found in find_parties(text)] == [6, 7]


def test_tool_arguments():
    assert [read_party(said) for said in ["4", "Six", "三大一小", "0", "a few", "再加两个人"]] == [
        4,
        6,
        4,
        None,
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("text", "sizes", "changes"),
    [
        ("不算我五个人", [6], []),
        ("请同事吃饭", [], []),
        ("我们有两个不喝酒", [], []),
        ("my uncle is joining us", [], [1]),
        ("six of us, my uncle is joining us", [6], []),
        ("公婆也要来,多加两个人", [], [2]),
    ],
)
def test_people_who_are_named_are_counted_once(text, sizes, changes):
    assert [found.value for found in find_parties(text)] == sizes
    assert [found.value for found in find_party_changes(text)] == changes
