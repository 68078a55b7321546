"""The kingdom in a QGraphicsScene. Begin with `scene`."""
