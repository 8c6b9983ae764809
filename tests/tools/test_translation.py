def test_an_english_reply_uses_the_menu_s_english_names(chat):
    answer = chat.say("One large Dongpo pork, please")
    assert "Dongpo pork (large)" in answer["reply_text"]
    assert answer["cart"]["lines"][0]["item"] == "东坡肉"


def test_the_restaurant_s_own_language_keeps_its_names(chat):
    assert "东坡肉（大份）" in chat.say("一份大份东坡肉")["reply_text"]
