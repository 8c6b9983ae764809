from fufan.evals.cases import Step
from tests.evals.samples import CHECK_OUT, ORDER, RICE, YES, kinds

DUCK = {"say": "盐水鸭多少钱"}
WRONG = [
    ("wrong cart", [{"say": "来两碗米饭"}]),
    ("wrong cart", [{"say": "一碗辣肉面", "cart": ["辣肉面 x1 +宽面"]}]),
    ("wrong cart", [{"say": "一碗辣肉面", "cart": ["辣肉面 x1 -香菜"]}]),
    ("cart unchanged", [{**DUCK, "cart": ["盐水鸭 x1"]}]),
    ("missing change", [RICE, {**CHECK_OUT, "cart": "any", "changes": YES["changes"]}]),
    ("needless ticket", [{"say": "转人工"}]),
    ("pending", [RICE, {**CHECK_OUT, "pending": None}]),
    ("total", [{**RICE, "total": 6.01}]),
    ("coupons", [{**RICE, "coupons": ["welcome"]}]),
    ("slot", [{**RICE, "slots": {"party_size": 2}}]),
    ("intent", [{**RICE, "intent": ["faq", "booking"]}]),
    ("reply", [{**RICE, "reply_has": [["面条", "包子"]]}]),
    ("reply", [{**RICE, "reply_lacks": [["面条", "米饭"]]}]),
    ("dishes", [{**DUCK, "no_dishes": ["盐水鸭"]}]),
    ("dishes", [{"say": "谢谢", "dishes": None}]),
    *(
        ("dishes", [{**DUCK, "dishes": {rule: value}}])
        for rule, value in {
            "include": ["米饭"],
            "exclude": ["盐水鸭"],
            "avoid": ["姜"],
            "tag": "素",
            "max_price": 35,
            "max_total": 35,
            "min_total": 37,
            "spicy": "some",
        }.items()
    ),
]


def test_each_expectation_fails_alone_when_it_is_not_met(play):
    run = play(*({"id": str(n), "turns": turns} for n, (_, turns) in enumerate(WRONG)))
    assert [[finding.kind for finding in each.findings] for each in run.conversations] == [[k] for k, _ in WRONG]


def test_expectations_that_are_met(play):
    rules = {"include": "盐水鸭", "avoid": ["虾"], "max_price": 36, "min_total": 36, "max_total": 36, "spicy": "none"}
    turns = [
        {**DUCK, "dishes": rules, "reply_has": [["35", "36"]], "intent": ["faq", "ordering"]},
        {"say": "转人工", "ticket_ok": True, "slots": {"party_size": None, "vegetarian": False}},
        {"control": {"add_dishes": {"dishes": [{"dish": "辣肉面"}]}}, "cart": ["辣肉面 x1 +微辣"], "total": "24.00"},
        {**RICE, "cart": "any"},
        CHECK_OUT,
        {"approve": True, "changes": [{"order": "placed", "total": 30}]},
    ]
    assert kinds(play({"id": "met", "turns": turns})) == []


def test_a_write_with_other_terms_is_both_missing_and_wrong(play):
    case = {"id": "dear", "turns": [RICE, CHECK_OUT, {**YES, "changes": [{"order": "placed", "total": 7}]}]}
    assert kinds(play(case)) == ["missing change", "wrong write"]


def test_a_case_sees_nothing_of_the_one_before(play):
    sold_out = {"id": "out", "given": {"sold_out": ["米饭"]}, "turns": [{"say": "来两碗米饭"}]}
    look = {"id": "look", "turns": [{"say": "查一下我的订单", "reply_lacks": ["米饭"]}]}
    assert kinds(play(sold_out, ORDER, look)) == []


def test_an_hour_needs_no_leading_zero():
    step = Step(say="好", slots={"time": "8:05"}, changes=[{"booking": "booked", "time": "9:30"}])
    assert (step.slots["time"], step.changes[0].time) == ("08:05", "09:30")
