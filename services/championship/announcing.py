"""What a change to a season puts in its channel: news, and the notices that are kept up to date in place."""

from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from presentation.championship import news, notices, table
from presentation.messages import Message
from presentation.race import board_picture
from presentation.text import Text, mention
from rules.championship import Season, events
from rules.championship.events import SeasonEvent
from rules.championship.season import CHECKING_IN, ON_TRACK, Stage
from rules.refusals import Refusal
from services import race as races
from services.transaction import Transaction
from storage.games import Game

_SHOWN_BY_A_NOTICE = (events.Founded, events.CheckInOpened, events.GraceBegan, events.VoteOpened, events.SeasonEnded)
_ON_THE_ENTRY_LIST = (events.Entered, events.Left, events.JoinedTeam)
_ASK_THE_ORGANISER = (events.ResultAwaited, events.RacePostponed)
_ANNOUNCED = (Stage.ANNOUNCED, *CHECKING_IN)

_News = tuple[Message, str | None]
"""With its slot, if it is to be changed later."""


async def publish(tx: Transaction, game: Game, before: Season, season: Season, happened: list[SeasonEvent]) -> None:
    """Notices are edited first, so that a tap on one is answered at once. The champion has the last word."""
    t = await tx.public_text(game.server_id)
    kinds = set(map(type, happened))
    reposted = bool(kinds & {events.Founded, events.Amended, events.ZoneChanged})
    old = {} if events.Founded in kinds else _notices(t, game, before)
    new = _notices(t, game, season)
    for slot, notice in old.items():
        if slot not in new:
            tx.edit(game, notices.closed(notice), slot=slot)
        elif new[slot] != notice:
            tx.edit(game, new[slot].model_copy(update={"pings": ()}), slot=slot)
    if not reposted:
        _update_programme(tx, t, game, before, season)
    quiet = _SHOWN_BY_A_NOTICE if season.sign_up_closed else _SHOWN_BY_A_NOTICE + _ON_THE_ENTRY_LIST
    worth_telling = [
        each for each in happened if not isinstance(each, quiet) and not _just_seen(each, game, before, season)
    ]
    _remove_spent_buttons(tx, game, before, season, happened)
    messages = list(_merged([await _news(tx, t, game, season, event) for event in worth_telling]))
    pages = [(page, f"programme-{number}") for number, page in enumerate(_programme(t, season))] if reposted else []
    for message, name in [*pages, *messages] if events.Founded in kinds else [*messages, *pages]:
        tx.send(game, message, slot=name)
    for slot in (slot for slot in new if slot not in old):
        tx.send(game, new[slot], slot=slot)
    if any(isinstance(each, events.CheckInOpened) and not season.race(each.race.id).slow for each in happened):
        await _warn_if_track_is_taken(tx, t, game, season)
    if season.held() and kinds - set(_ON_THE_ENTRY_LIST) and table.standings(t, before) != table.standings(t, season):
        tx.send(game, news.standings(t, season))
    if happened and isinstance(happened[-1], events.SeasonEnded):
        tx.send(game, news.announce(t, game.id, season, happened[-1]))


def _remove_spent_buttons(
    tx: Transaction, game: Game, before: Season, season: Season, happened: list[SeasonEvent]
) -> None:
    """From a race's announcement once it starts or is moved or dropped, and from what the organiser has answered."""
    asked_again = {each.race.id for each in happened if isinstance(each, _ASK_THE_ORGANISER)}
    unchanged = {(race.id, race.stage) for race in season.calendar if race.id not in asked_again}
    ahead = {(race.id, race.starts) for race in season.calendar if race.stage in _ANNOUNCED}
    for race in before.calendar:
        if race.stage in _ANNOUNCED and (race.id, race.starts) not in ahead:
            tx.remove_buttons(game, slot=f"announcement-{race.id}")
        elif race.stage in (Stage.ON_THE_BOARD, Stage.POSTPONED) and (race.id, race.stage) not in unchanged:
            tx.remove_buttons(game, slot=f"organiser-{race.id}")


def _just_seen(event: SeasonEvent, game: Game, before: Season, season: Season) -> bool:
    """A result that would only repeat the classification with which its race has just ended in this channel."""
    if not isinstance(event, events.RaceScored) or before.race(event.race.id).stage not in ON_TRACK:
        return False
    race = season.race(event.race.id)
    as_raced = [(heat.channel, heat.marks) for heat in race.heats] == [(game.channel_id, race.marks)]
    return as_raced and not race.substitutes


def _notices(t: Text, game: Game, season: Season) -> dict[str, Message]:
    """By slot. Each is posted when it appears here, edited when it changes, and loses its buttons when it goes."""
    shown = {"sign-up": notices.sign_up(t, game.id, season)}
    for race in season.calendar:
        if race.stage in CHECKING_IN:
            # The grace has a notice of its own, because only a new message pings those who are late.
            shown[f"check-in-{race.id}-{race.waits_until}"] = notices.check_in(t, game.id, season, race)
    if season.vote:
        shown[f"vote-{season.vote.id}"] = notices.ballot(t, game.id, season, season.vote)
    return shown


def _programme(t: Text, season: Season) -> list[Message]:
    return Message(text=notices.programme(t, season)).pages()


def _update_programme(tx: Transaction, t: Text, game: Game, before: Season, season: Season) -> None:
    pages = zip_longest(_programme(t, before), _programme(t, season), fillvalue=Message(text="·"))
    for number, (old, new) in enumerate(pages):
        if new != old:
            tx.edit(game, new, slot=f"programme-{number}")


async def _news(tx: Transaction, t: Text, game: Game, season: Season, event: SeasonEvent) -> _News:
    message = news.announce(t, game.id, season, event)
    if isinstance(event, _ASK_THE_ORGANISER):
        return message, f"organiser-{event.race.id}"
    if not isinstance(event, events.RaceAnnounced):
        return message, None
    slot = f"announcement-{event.race.id}"
    try:
        circuit = await races.find_circuit(tx, game.server_id, event.race.circuit)
    except Refusal:  # one of the club's own boards
        return message, slot
    return message.model_copy(update={"attachments": [board_picture(circuit, t)]}), slot


def _merged(told: Iterable[_News]) -> Iterator[_News]:
    """A result and the warnings that it brings are one message, not a dozen."""
    for has_extras, run in groupby(told, lambda each: bool(each[0].rows or each[0].attachments)):
        if has_extras:
            yield from run
        else:
            parts = [message for message, _ in run]
            yield Message(text="\n".join(m.text for m in parts), pings=[user for m in parts for user in m.pings]), None


async def _warn_if_track_is_taken(tx: Transaction, t: Text, game: Game, season: Season) -> None:
    if race := await races.race_in_the_way(tx, game):
        text = t("championship-track-taken", steward=mention(race.host_id), organiser=mention(season.organiser))
        tx.send(game, Message(text=text, pings=[race.host_id, season.organiser]))
