"""The bots and the Hint button. They decide from the present view alone, so a take-back cannot mislead them."""
