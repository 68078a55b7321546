"""The shelf of boards, and the editor in which one is changed."""
