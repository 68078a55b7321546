"""Against a stand-in for Objective-C's runtime: it shows which messages are sent, not that macOS heeds them."""

from ctypes import c_void_p

from lanternwood.app.desktop import app_nap


def test_the_activity_is_kept_from_its_beginning_to_its_end(monkeypatch):
    names, sent = {}, []

    def call(_runtime, function, *arguments):
        values = [names.get(each.value, each.value) for each in arguments]
        if function == "objc_msgSend":
            sent.append(values)
        names[address := len(names) + 1] = values[1 if function == "objc_msgSend" else 0]
        return c_void_p(address)

    monkeypatch.setattr(app_nap._Runtime, "__init__", lambda _: None)
    monkeypatch.setattr(app_nap._Runtime, "_call", call)
    activity = b"beginActivityWithOptions:reason:"
    with app_nap.without_app_nap("darwin"):
        assert sent[-2:] == [[b"processInfo", activity, 0xEFFFFF, b"stringWithUTF8String:"], [activity, b"retain"]]
    assert sent[-2:] == [[b"processInfo", b"endActivity:", activity], [activity, b"release"]]
