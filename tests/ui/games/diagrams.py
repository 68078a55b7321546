"""Reading diagrams and beats, with no screen in between."""

from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import Display
from lanternwood.ui.model.geometry import Vector
from lanternwood.ui.model.shapes import Lines, Text, pictures_in


class Drawn(dict):
    """The sprites by key, as a renderer would have them at that point of a beat."""

    def __init__(self, game_ui, shown, progress=1, **display):
        beat = shown if isinstance(shown, Beat) else Beat(0, shown)
        self.diagram = game_ui.diagram(beat.model, Display(**display))
        super().__init__((sprite.key, sprite) for sprite in (*self.diagram.sprites, *beat.extras))
        for track in beat.tracks:
            if sprite := self.get(track.key):
                shapes = track.look_at(progress) if track.looks else sprite.shapes
                self[track.key] = sprite._replace(pose=track.pose_at(progress), shapes=shapes)

    def place(self, key):
        """In the units of the board or the foreground."""
        return self.place(self[key].parent).moved(*self[key].pose.at) if key in self else Vector(0, 0)

    def shows(self, key):
        return (
            key in self
            and self[key].pose.opacity > 0
            and (self[key].parent not in self or self.shows(self[key].parent))
        )

    def pictures(self, key=None):
        return pictures_in(shape for each in self.values() if key in (None, each.key) for shape in each.shapes)

    def words(self, key=None):
        shapes = [shape for each in self.values() if key in (None, each.key) for shape in each.shapes]
        lines = (text for shape in shapes if isinstance(shape, Lines) for _, text in shape.lines)
        return [*(shape.text for shape in shapes if isinstance(shape, Text)), *lines]

    def explanations(self):
        return "\n".join(map(self.diagram.explain, self))


def beats_of(game_ui, before, events, after):
    """Each beat of one action, with its event."""
    for event in events:
        for beat in game_ui.beats(event, before, after):
            before = beat.model
            yield event, beat
