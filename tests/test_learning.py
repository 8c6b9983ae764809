from fufan.learning import Features, packed


def test_each_known_name_finds_its_own_row():
    names = ["no", "潮", "my", "祭", "two words", "🍜"]
    assert Features(packed(names)).rows_of(["unknown", *names]).tolist() == list(range(len(names)))


def test_a_name_is_not_taken_for_one_with_the_same_bytes_in_memory():
    assert not Features(packed(["潮"])).rows_of(["no"]).size
