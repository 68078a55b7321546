from lanternwood.net.protocol.user_text import code_as_password, new_code


def test_a_room_code_forgives_case_spaces_accents_and_look_alikes():
    assert {code_as_password(typed) for typed in ("401-710", " 4O1 7Io ", "４０１７１０", "4ol.7l0")} == {b"401710"}
    assert code_as_password("Käse 🧀") == code_as_password("KASE🧀") != code_as_password("Kase")
    assert len({new_code() for _ in range(20)}) > 1
