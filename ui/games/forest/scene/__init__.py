"""The forest in a QGraphicsScene. Begin with `scene`."""
