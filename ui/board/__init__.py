"""What the scenes of all games share: pieces, choices, motion, and the view that shows them."""
