"""The End's show: the count, the crowning and the awards. Every part paints itself to fit its size."""
