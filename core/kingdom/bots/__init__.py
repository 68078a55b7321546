"""The bots and the Hint button.

`easy` and `normal` follow rules of thumb. `hard` searches its turn, its fights and its placings, with evaluation.py to
value what they lead to. Only hand_inference.py remembers anything, and the view overrules it.
"""
