"""A whole game through prompts alone, with an English and a German seat. It prints what each was told, as JSON."""

import json
import sys

from lanternwood.ui.games.registry import game_ui_of
from lanternwood.ui.model.privacy import Privacy
from lanternwood.ui.model.translation import reading_in
from tests.net.rig import Rig


def choice_for(action, game_ui, model, told, step=None):
    prompt = game_ui.prompt(model, step)
    told.append(prompt.text)
    choice = next(choice for choice in prompt.choices if choice.reaches(action))
    return choice if choice.action else choice_for(action, game_ui, model, told, choice.step)


def play(game):
    rig, game_ui = Rig(game), game_ui_of(game)
    clients = dict(zip(("en", "de"), rig.begin(), strict=True))
    told = {"en": [], "de": []}
    while rig.table.asked is not None:
        for language, client in clients.items():
            with reading_in(language):
                model = Privacy(client, game_ui).model()
                told[language].append(game_ui.prompt(model).text)
                if question := client.player.question:
                    choice = choice_for(client.player.thought(question)(), game_ui, model, told[language])
                    client.act(question.number, choice.action)
        rig.settle()
    return {**told, "verified": [client.check_dice().verified for client in clients.values()]}


if __name__ == "__main__":
    print(json.dumps({**play(sys.argv[1]), "modules": list(sys.modules)}))
