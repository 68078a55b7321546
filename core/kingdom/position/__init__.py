"""What everyone can see on the table, and what follows from it. States and views are both built on this."""
