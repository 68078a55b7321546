from lanternwood.ui.kit import art


def test_a_picture_that_fills_a_4k_screen_is_rendered_only_once():
    first = art.pixmap("app/backdrop", 1920, 1080, ratio=2)
    assert first.width() == 3840
    assert art.pixmap("app/backdrop", 1920, 1080, ratio=2).cacheKey() == first.cacheKey()
