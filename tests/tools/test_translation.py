def test_an_english_reply_uses_the_menu_s_english_names(chat):
    answer = chat.say("One large Dongpo pork, please")
    assert "Dongpo pork (large)" in answer["reply_text"]
    assert answer["cart"]["lines"][0]["item"] == "东坡肉"


def test_the_restaurant_s_own_language_keeps_its_names(chat):
    assert "东坡肉（大份）" in chat.say("一份大份东坡肉")["reply_text"]


def test_the_order_to_confirm_and_its_allergens_are_in_the_guest_s_language(chat):
    chat.say("Hello there")
    chat.call("note_needs", allergies=["shellfish"])
    chat.call("add_dishes", dishes=[{"dish": "龙井虾仁"}])
    answer = chat.call("place_order")
    assert "shrimp (虾)" in answer["reply_text"]
    assert answer["pending"]["card"]["rows"][0][0] == "1 × Longjing shrimp"
