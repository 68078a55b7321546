"""What lies on the map leaves the cities' names readable."""

from lanternwood.core.kingdom.components import box
from lanternwood.ui.games.kingdom import layout


def test_no_chance_label_in_a_city_touches_a_name() -> None:
    label, banner = (56, 21), (104, 25)
    for city, name in zip(box().cities, layout.banner_places(box()), strict=True):
        middle = layout.centre(box(), city.centre)
        for field in box().fields:
            place, at = layout.label_place(box(), field), layout.centre(box(), field)
            if abs(at.x - middle.x) < 2 * layout.HEX and abs(at.y - middle.y) < 2 * layout.HEX:
                apart = 2 * abs(place.x - name.x), 2 * abs(place.y - name.y)
                assert apart[0] >= label[0] + banner[0] or apart[1] >= label[1] + banner[1], field
