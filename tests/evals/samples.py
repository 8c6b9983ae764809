"""Cases on the demo chain that the agent passes."""

import yaml

ADD_RICE = ("add_dishes", {"dishes": [{"dish": "米饭", "quantity": 2}]})
RICE = {"say": "来两碗米饭", "calls": [dict([ADD_RICE])], "cart": ["米饭 x2"]}
CHECK_OUT = {"say": "下单", "pending": "place_order"}
YES = {"say": "好的", "changes": [{"order": "placed", "total": 6}]}
ADD = {"id": "add", "turns": [RICE]}
ORDER = {"id": "order", "turns": [RICE, CHECK_OUT, YES]}


def case_file(*cases, **head):
    document = {"restaurant": "demo", "now": "2027-04-14T17:45:00+08:00", **head, "cases": list(cases)}
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False)


def kinds(run):
    return [finding.kind for conversation in run.conversations for finding in conversation.findings]
