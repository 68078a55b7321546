"""The story itself. A page's words tell what its picture shows."""

from typing import NamedTuple

from lanternwood.core.problems import phrase


class Tale(NamedTuple):
    title: str
    before: str
    after: str
    sticker: str
    mission: str
    """`$count` is its goal, which is never 1."""


_TALES = (
    Tale(
        phrase("The Last Spark"),
        phrase(
            "One evening the wizard Khaos flew over Lanternwood, and puffed out the lanterns. Only one tiny spark"
            " was left. “My treasures can light them again,” says the king. “But they lie hidden under the trees."
            " Who will fetch them before it is dark?”"
        ),
        phrase(
            "The king holds up his treasures, and the spark hops from one to the next. Whoosh! The first lantern "
            "burns again. Everyone cheers, except the mouse. “That goblin has slipped away,” she whispers. “Let "
            "us follow his muddy footprints!”"
        ),
        phrase("Helping paws"),
        phrase("Pass a treasure to a friend $count times."),
    ),
    Tale(
        phrase("Muddy Footprints"),
        phrase(
            "The goblin is called Snuff. Khaos has promised him a cake for every lantern that he blows out. And "
            "Snuff is very, very fond of cake."
        ),
        phrase(
            "Khaos has not brought Snuff a single crumb, so off he stomps. The lantern at the mill burns, and the"
            " old wheel begins to turn. But across the river, all is still dark."
        ),
        phrase("Goblin net"),
        phrase("Catch the goblin $count times."),
    ),
    Tale(
        phrase("Across the River"),
        phrase(
            "The river is wide, and the way to the bridge is long. Short legs will never get there in time. How "
            "lucky that the king has sent seven-league boots, even if they are a little too big!"
        ),
        phrase(
            "One step, two steps, and over! Now lanterns hang all along the bridge. The fish come up to look, for"
            " they have never seen so many moons."
        ),
        phrase("Winged boot"),
        phrase("Reach the key in the boots $count times."),
    ),
    Tale(
        phrase("Six Friends"),
        phrase(
            "Autumn comes, and the friends quarrel. “I am quickest!” “I am strongest!” “I see best!” Then a gust "
            "of wind buries every path under leaves, and nobody can find the way alone."
        ),
        phrase(
            "The owl looked, the rabbit ran, the mouse carried, and everyone helped. They hang a lantern in the "
            "great oak, and share a pot of pumpkin soup. Nobody remembers what the quarrel was about."
        ),
        phrase("Autumn wreath"),
        phrase("Pass a treasure to a friend $count times."),
    ),
    Tale(
        phrase("The Great Mix-up"),
        phrase(
            "Snuff has thought and thought, and now he has a plan. In the mist he tiptoes from tree to tree, and "
            "swaps the treasures round. “Hee, hee! Now let them try to remember!”"
        ),
        phrase(
            "Snuff has mixed up so much that he has mixed up himself. He sits in the toadstools with a slipper on"
            " his head. Above him a lantern shines, and the first snowflake falls."
        ),
        phrase("Lantern guard"),
        phrase("Win before the goblin blows out a single lantern."),
    ),
    Tale(
        phrase("The Mirror in the Ice"),
        phrase(
            "Snow has fallen, and every tree looks like every other. Then the duck slips on the pond, and sees "
            "something glitter in the ice. It is a mirror, and it knows where things are hidden."
        ),
        phrase(
            "The mirror catches the lantern's light, and throws it all over the pond. Everyone goes skating. "
            "Behind a snowdrift, somebody small and green is building something."
        ),
        phrase("Sharp eyes"),
        phrase("Remember where $count wishes lie, and fetch them."),
    ),
    Tale(
        phrase("Snuff's Sledge"),
        phrase(
            "It is a sledge! Snuff whizzes down the hill, faster than ever. Only the great lantern on the castle "
            "is still dark, and this is the longest night of the year."
        ),
        phrase(
            "The whole forest shines. Snuff sits in the snow and sniffles: “Khaos never gave me any cake.” So the"
            " friends cut him the biggest piece. With his mouth full, he points across the sea."
        ),
        phrase("Sledge of light"),
        phrase("Win with $count turns of light to spare."),
    ),
    Tale(
        phrase("The Forgotten Shore"),
        phrase(
            "Six children sail across the sea, with a flame from the forest in their lantern. On the other side "
            "lies a grey kingdom. Khaos has made its cities forget their own names."
        ),
        phrase(
            "The lighthouse burns, and the colours run back into the harbour. “Now I remember,” says an old "
            "fisherman. “We used to have a lantern feast! There are more cities, beyond the mountains.”"
        ),
        phrase("Shipmates"),
        phrase("Win $count fights side by side with a friend."),
    ),
    Tale(
        phrase("The Wild Roads"),
        phrase(
            "The road climbs over rocks and wades through lakes. The knight is scared, the baker is hungry, and "
            "the jester has run out of jokes. But each of them can do something that nobody else can."
        ),
        phrase(
            "From peak to peak the lanterns wake, like a string of beads. The children eat warm bread above the "
            "clouds. Far away, somebody stamps his foot, and it thunders."
        ),
        phrase("Mountain flag"),
        phrase("Restore $count cities before Khaos steals a jewel."),
    ),
    Tale(
        phrase("The Storm"),
        phrase(
            "Khaos is cross. He stirs the clouds with his staff until the rain flies sideways. The children "
            "huddle round their lantern, and hold their hats over the little flame."
        ),
        phrase(
            "The storm has blown itself out, and a rainbow stands over the wet roofs. Something comes tumbling "
            "down from the sky. It is a small paper lantern, very old, and it has never been lit."
        ),
        phrase("Hat in the wind"),
        phrase("Scare Khaos off $count times."),
    ),
    Tale(
        phrase("The Spinning Wheel"),
        phrase(
            "The oldest woman in the kingdom spins lost memories into golden thread. “I know that paper lantern,”"
            " she says. “Light our city, and my wheel will show you whose it is.”"
        ),
        phrase(
            "The golden thread draws a picture: a small boy with a pointed hat, alone at the lantern feast. "
            "Everyone has forgotten to light his lantern. “Oh,” say the children. “That is Khaos.”"
        ),
        phrase("Golden thread"),
        phrase("Win $count fights with the spinning wheel."),
    ),
    Tale(
        phrase("The Last Lantern"),
        phrase(
            "Khaos waits at the Mine, as tall as the night. “If I cannot have a light, then nobody shall!” The "
            "children hold hands. They must get close enough to give him something."
        ),
        phrase(
            "They light the little paper lantern, and hand it to him. Khaos looks at it for a long time, and then"
            " he smiles. That night everyone comes to the lantern feast, and he walks in front.\n\nThe end."
        ),
        phrase("The last lantern"),
        phrase("Win with $count jewels in the Crown."),
    ),
)
TALES = dict(enumerate(_TALES, 1))
