"""The bots and the Hint button.

`easy` and `normal` follow rules of thumb. `hard` searches: planning.py its turn, tactics.py a fight and mosaic.py its
placings, with judgement.py to value what they lead to. Only reading.py remembers anything, and the view overrules it.
"""
