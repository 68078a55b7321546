"""The process around the window: its start, event loop, worker and errors. Begin with `application`."""
