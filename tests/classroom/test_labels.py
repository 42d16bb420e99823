from goodguess.classroom.labels import distinct


def test_a_label_is_used_though_the_namesake_has_none():
    assert distinct([("Vera Li", [""]), ("Li Véra", ["tall"])]) == ["Vera Li (1)", "Li Véra (tall)"]


def test_a_newcomer_changes_no_label():
    pair = [("Vera", ["", "Lab A"]), ("Vera", ["", "Lab B"])]
    assert distinct([*pair, ("Vera", ["", ""])]) == [*distinct(pair), "Vera (3)"]


def test_a_shared_hint_or_the_name_itself_tells_nothing():
    assert distinct([("Vera", ["vera", "Lab"]), ("Vera", ["", "LAB"])]) == ["Vera (1)", "Vera (2)"]


def test_a_place_never_repeats_a_label():
    assert distinct([("Vera", [""]), ("Vera", ["1"])]) == ["Vera (2)", "Vera (1)"]
