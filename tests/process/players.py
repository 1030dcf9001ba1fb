"""People who play through the stand-in, and always do the same thing in the same position."""

import re

from tests.process.host import answered, until

QUESTIONS = ("race-gear", "race-move", "race-pit")
_GREEN, _GREY = 3, 2


async def open_race(host, channel, drivers, **options):
    discord_api = host.discord
    await answered(await discord_api.slash(drivers[0], channel, "race new", weather="fine", pace="slow", **options))
    for driver in drivers:
        await answered(await discord_api.slash(driver, channel, "race join"))
    await answered(await discord_api.slash(drivers[0], channel, "race start"))


async def leave_to_the_autopilot(host, channel, only_driver):
    (question,) = (
        await answered(await host.discord.slash(only_driver, channel, "race autopilot", mode="full"))
    ).replies
    await answered(await host.discord.tap(only_driver, question, next(iter(question.buttons.values()))))


def race_question(discord_api, channel):
    """The open turn's message, whose turn it is, and the id of a sensible answer."""
    for message in discord_api.history(channel)[:-4:-1]:
        items = [item for item in message.controls if "label" in item]
        if answers := [item for item in items if item["custom_id"].startswith(QUESTIONS)]:
            safe = [item for item in answers if item["style"] == _GREEN and "gear" in item["custom_id"]]
            costly = [item for item in answers if item["style"] == _GREY and "gear" in item["custom_id"]]
            driver = int(re.search(r"<@(\d+)>", message.content)[1])
            return message, driver, (safe[-1] if safe else (costly or answers)[0])["custom_id"]
    return None


async def open_campaign(host, channel, master, captains, computers, **options):
    """`captains` gives each nation's user. All sail with the proposed fleets."""
    discord_api = host.discord
    nations = ", ".join([*captains, *computers])
    await answered(await discord_api.slash(master, channel, "campaign new", nations=nations, wear="off", **options))
    (lobby,) = await until(lambda: discord_api.history(channel))
    for nation, user in captains.items():
        join = next(action for label, action in lobby.buttons.items() if nation in label)
        await answered(await discord_api.tap(user, lobby, join))
    await answered(await discord_api.slash(master, channel, "campaign start"))


def orders(turn, rival):
    return f"turn {turn}\n" + (f"attack {rival}: rest" if turn % 2 else "defend: rest") + f"\nspy {rival} 0.1"
