from fufan.restaurant.catalogue import Faq
from fufan.tools import facts


def test_an_answer_is_shared_within_a_store_until_the_catalogue_changes(shop, monkeypatch):
    asked, look_up = [], facts.faq_for
    monkeypatch.setattr(facts, "faq_for", lambda *given: asked.append(given[0]) or look_up(*given))

    def password(store_id="lakeside"):
        return shop.guest(store_id=store_id).say("一碗米饭", "无线网密码是多少")["reply_text"]

    assert password() == password() != password("station")
    assert [(turn.store.id, turn.cart.lines) for turn in asked] == [("lakeside", ()), ("station", ())]

    def edit(catalogue):
        lakeside, *others = catalogue.stores
        return catalogue.but(stores=(lakeside.but(faq=(Faq(ask=("无线网密码",), answer="改成 8888 了。"),)), *others))

    shop.agent.catalogues.edit(edit)
    assert "8888" in password()
