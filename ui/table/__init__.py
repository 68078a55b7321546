"""The screens of a game in play, whichever game it is: Table, Curtain, End and Replay."""
