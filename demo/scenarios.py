"""The games on offer. The members set each one up with ordinary commands, as far as Ana's first decision."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Literal

from demo.session import ANA, BEN, CLEO, MARTA, Session
from demo.stand_in.client import Value
from demo.stand_in.interactions import Interaction
from demo.stand_in.records import Channel
from presentation.text import timestamp

Game = Literal["race", "championship", "campaign", "battle"]

_CIRCUITS = ("Valdeluz", "Marazul", "Hayedal")


class Scenarios:
    def __init__(self, session: Session) -> None:
        self.opened: dict[Game, Channel] = {}
        """Where Ana finds each."""
        self._session = session

    async def open(self, game: Game) -> Channel:
        session = self._session
        async with session.one_step_at_a_time:
            if game not in self.opened:
                channel = await session.discord.add_channel(session.t(f"demo-channel-{game}"))
                first_view = await _SET_UPS[game](session, channel)
                await session.delivered()
                for message in [message for message in channel.messages.values() if message.only_for]:
                    session.chat.delete(message)
                self.opened[game] = first_view
        return self.opened[game]


async def _race(session: Session, channel: Channel) -> Channel:
    """Against rookies, who like Ana start on hard tyres."""
    await _run(session, ANA, channel, "race new", circuit=_CIRCUITS[0], laps=1, bots=4, weather="fine", skill="rookie")
    await _run(session, ANA, channel, "race start")
    return channel


async def _championship(session: Session, channel: Channel) -> Channel:
    """Check-in is open for the first Grand Prix, and only Ana has yet to tap."""
    start = session.clock() + timedelta(minutes=25)
    start -= timedelta(minutes=start.minute % 5)
    calendar = "\n".join(
        session.t("demo-fixture", circuit=circuit, date=timestamp(start + timedelta(weeks=week)))
        for week, circuit in enumerate(_CIRCUITS)
    )
    form = await _run(session, MARTA, channel, "championship new", preset="rulebook")
    filled = {"name": session.t("demo-championship-name"), "calendar": calendar}
    await (await session.discord.submit(form, filled)).answered.wait()
    for driver in (ANA, BEN, CLEO):
        await _run(session, driver, channel, "championship join")
    await session.skip_to(session.clock())
    for driver in (BEN, CLEO):
        await _run(session, driver, channel, "championship checkin")
    return channel


async def _campaign(session: Session, channel: Channel) -> Channel:
    """Ana comes in after the start, so that her DMs hold only the welcome and the call for orders."""
    name, nations = str(session.t("demo-campaign-name")), "Spain, Britain, France, Netherlands"
    await _run(session, MARTA, channel, "campaign new", name=name, nations=nations, battles="played")
    await _run(session, MARTA, channel, "campaign nation", nation="Britain", captain=session.chat.member(BEN))
    await _run(session, MARTA, channel, "campaign start")
    await _run(session, MARTA, channel, "campaign nation", nation="Spain", captain=session.chat.member(ANA))
    return session.chat.dms_of(ANA)


async def _battle(session: Session, channel: Channel) -> Channel:
    await _run(session, ANA, channel, "battle new")
    return channel


async def _run(session: Session, user: int, channel: Channel, command: str, /, **options: Value) -> Interaction:
    interaction = await session.discord.slash(user, channel.id, command, **options)
    await interaction.answered.wait()
    return interaction


_SET_UPS: dict[Game, Callable[[Session, Channel], Awaitable[Channel]]] = {
    "race": _race,
    "championship": _championship,
    "campaign": _campaign,
    "battle": _battle,
}
