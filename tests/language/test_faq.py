import pytest

from fufan.language.faq import best_answer, topic_of

FAQ = {
    "wifi": ("无线网怎么连", "WiFi 密码"),
    "parking": ("有停车场吗", "停车要钱吗"),
    "pets": ("宠物能进店吗",),
    "wine": ("可以带酒吗", "有开瓶费吗"),
    "invoice": ("如何开发票",),
    "chair": ("有儿童椅吗",),
    "pay": ("Which cards do you accept?", "Can I pay cash?"),
    "mahjong": ("有麻将机吗", "可以打麻将吗"),
    "darts": ("Do you have a dartboard?", "Can we play darts?"),
}
ANSWERED = {
    "wifi": ["这里信号太差了，有网能用不", "how do I get on the internet here", "無線網路密碼"],
    "parking": ["我们开两辆车过来，放哪儿合适", "anywhere to park round there?"],
    "pets": ["我家边牧能跟着来不", "Is my beagle welcome?"],
    "wine": ["想拎两瓶五粮液过去", "what do you charge if we bring wine"],
    "invoice": ["单位报销要用的票怎么拿", "I need a receipt for my boss"],
    "chair": ["娃才十个月，有他能坐的吗", "does the baby get a seat"],
    "pay": ["可以用现金结吗", "mastercard alright?"],
    "mahjong": ["吃完能打麻将不"],
    "darts": ["is there a dartboard"],
}
UNANSWERED = [
    "卫生间门上的密码是多少",
    "what's the code to the restroom",
    "可以带蛋糕吗",
    "可以带榴莲吗",
    "can I bring my own cake",
    "停车场有充电桩吗",
    "有儿童乐园吗",
    "可以打台球吗",
    "can we play chess",
    "can we split it between two cards",
    "来两碗米饭",
    "可以吗",
    "",
]


def answer(question):
    index = best_answer(question, tuple(FAQ.values()))
    return None if index is None else list(FAQ)[index]


@pytest.mark.parametrize(("question", "entry"), [(each, entry) for entry, asked in ANSWERED.items() for each in asked])
def test_other_words_find_the_entry(question, entry):
    assert answer(question) == entry


@pytest.mark.parametrize("question", UNANSWERED)
def test_no_answer_is_borrowed(question):
    assert answer(question) is None


def test_words_choose_between_entries_on_one_topic():
    asks = (("外卖送多远",), ("配送费怎么算",), ("How far do you deliver?",))
    assert [best_answer(each, asks) for each in ["配送费贵吗", "外卖最远送到哪", "do you deliver to me"]] == [1, 0, 2]


def test_an_empty_faq_answers_nothing():
    assert best_answer("有wifi吗", ()) is None


def test_topics():
    assert [topic_of(each) for each in ["哪儿能抽支烟", "Any jobs going?", "一碗牛肉面"]] == ["smoking", "jobs", None]
