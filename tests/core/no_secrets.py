"""The leak test's kit for a game that hides nothing but the chance to come."""


def twin(state, viewer, chance):
    return state


def shows_nothing(state, twin, action, viewer):
    return True
