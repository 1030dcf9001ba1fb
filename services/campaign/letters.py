"""`tell` and `/tell`: words carried by DM to one's team, to another nation's captains or to the game master."""

from presentation.campaign import actions
from presentation.campaign.names import nation as nation_term
from presentation.campaign.prompts import letters as prompts
from presentation.campaign.prompts.brief import headed, key
from presentation.campaign.prompts.letters import LONGEST_LETTER
from presentation.campaign.prompts.suggestions import matching_nations
from presentation.messages import Message, Option, Reply
from presentation.text import Text
from rules.campaign.language.letters import GAME_MASTER, TEAM, read_addressee
from rules.reading import fold
from rules.refusals import Refusal
from services.callers import Caller, Tap
from services.campaign import saving
from services.campaign.loading import LoadedCampaign, campaign_here, tapped_campaign
from services.transaction import Transaction
from storage.drafts import Draft

# In a button, an addressee is TEAM, GAME_MASTER, a nation's place in the catalogue, or this and a member's id.
_MEMBER = "u"


async def tell(tx: Transaction, caller: Caller, typed: str, words: str | None) -> Reply:
    """With no words, a form asks for them."""
    campaign = await campaign_here(tx, caller)
    to = _addressee(campaign, typed)
    return await _send_or_ask(tx, campaign, caller, to, words)


async def reply(tx: Transaction, caller: Caller, tap: Tap[actions.Letter]) -> Reply:
    return await _send_or_ask(tx, await tapped_campaign(tx, caller, tap), caller, tap.action.to, tap.filled.get("text"))


async def take(tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, typed: str, words: str) -> Message:
    """One of several lines is shown first, because the later ones may have been meant as orders."""
    to = _addressee(campaign, typed)
    if "\n" not in words:
        return await _send(tx, campaign, author, t, to, words)
    readers, words = _readers(campaign, author, to), _checked(words)
    await _keep(tx, campaign, author, words)
    return prompts.confirm(t, readers, words, actions.SendLetter(campaign.game.id, to, key(words)))


async def offered_as_letter(
    tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, words: str, answer: Message
) -> Message:
    """The answer to a DM that was no order, with buttons that pass it on.

    From one with no team, all but a question is likelier a mistyped order, which no tap may send to a rival either.
    """
    own, host = campaign.require_member(author), campaign.game.host_id
    others = [user for user in campaign.members_of(own) if user != author]
    readers = {TEAM: others} if others else {}
    if (others or "?" in words) and host != author and campaign.nation_of(host) in (None, own):
        readers[GAME_MASTER] = [host]
    if not readers or len(words) > LONGEST_LETTER:
        return answer
    await _keep(tx, campaign, author, words)
    return prompts.with_offer(t, answer, readers, campaign.game.id, words)


async def send_kept(tx: Transaction, caller: Caller, tap: Tap[actions.SendLetter]) -> Message:
    campaign = await tapped_campaign(tx, caller, tap)
    draft = Draft.of(campaign.game, caller.id, "letter")
    words = await draft.read(tx.sql)
    if words is None or key(words) != tap.action.words:
        raise Refusal("letter-gone")
    await draft.drop(tx.sql)
    return await _send(tx, campaign, caller.id, caller.t, tap.action.to, words)


async def mute(tx: Transaction, caller: Caller, tap: Tap[actions.Mute]) -> Message:
    """For the one who taps. The nation is never told."""
    campaign = await tapped_campaign(tx, caller, tap)
    if caller.id != campaign.game.host_id:
        campaign.captain(caller.id, caller.t)
    nation = campaign.catalogue.nations[tap.action.nation]
    await _set_muted(tx, campaign, caller.id, nation, muted=tap.action.muted)
    return prompts.muted(caller.t, nation, tap.action)


async def suggest(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    campaign, t = await campaign_here(tx, caller), caller.t
    people = [Option(label=t.plain(f"letter-to-{to}"), value=to) for to in (TEAM, GAME_MASTER)]
    nations = [
        name for name in campaign.state.rivals(campaign.nation_of(caller.id) or "") if campaign.captains_of(name)
    ]
    return [
        *(one for one in people if fold(typed) in fold(one.label + one.value)),
        *matching_nations(t, nations, typed),
    ]


def listeners(campaign: LoadedCampaign, readers: list[int], nation: str) -> list[int]:
    return [user for user in readers if nation not in campaign.arrangements.muted.get(user, ())]


def _addressee(campaign: LoadedCampaign, typed: str) -> str:
    try:
        to = read_addressee(typed, sorted(campaign.state.nations))
    except Refusal:
        raise Refusal("letter-to-whom", typed=typed, nations=[nation_term(n) for n in campaign.state.nations]) from None
    return to if to in (TEAM, GAME_MASTER) else str(campaign.catalogue.nations.index(to))


def _readers(campaign: LoadedCampaign, author: int, to: str) -> list[int]:
    campaign.require_unfinished()
    is_host = author == campaign.game.host_id
    own = campaign.nation_of(author) if is_host else campaign.require_member(author)
    nation = campaign.catalogue.nations[int(to)] if to.isdecimal() else None
    if to == GAME_MASTER:
        readers = [campaign.game.host_id]
    elif to.startswith(_MEMBER):
        campaign.require_game_master(author)
        readers = [user for user in [int(to[1:])] if campaign.nation_of(user)]
    elif nation in (None, own):
        readers = campaign.members_of(own or "")
    elif author in campaign.officers and not is_host:
        raise Refusal("letter-only-captains")
    elif not (readers := campaign.captains_of(nation or "")):
        raise Refusal("letter-to-the-computer", nation=nation_term(nation or ""))
    if others := [user for user in readers if user != author]:
        return others
    raise Refusal("letter-nobody")


async def _send_or_ask(tx: Transaction, campaign: LoadedCampaign, caller: Caller, to: str, words: str | None) -> Reply:
    if words is not None:
        return await _send(tx, campaign, caller.id, caller.t, to, words)
    _readers(campaign, caller.id, to)
    return prompts.form(caller.t, actions.Letter(campaign.game.id, to))


async def _send(tx: Transaction, campaign: LoadedCampaign, author: int, t: Text, to: str, words: str) -> Message:
    game, readers, words = campaign.game, _readers(campaign, author, to), _checked(words)
    own = None if to.startswith(_MEMBER) else campaign.nation_of(author)
    to_team = to != GAME_MASTER and own is not None and campaign.nation_of(readers[0]) == own
    foreign = campaign.catalogue.nations.index(own) if own and not to_team else None
    back = f"{_MEMBER}{author}" if to == GAME_MASTER else TEAM if to_team else GAME_MASTER if own is None else foreign
    for user in listeners(campaign, readers, own) if own and not to_team else readers:
        theirs = await tx.private_text(user, game.server_id)
        silence = None if foreign is None else actions.Mute(game.id, foreign, True)
        heading = prompts.heading(theirs, author, own, to_team=to_team)
        letter = prompts.letter(theirs, heading, words, actions.Letter(game.id, str(back)), silence)
        tx.send(game, headed(campaign.arrangements.name, letter), to=user)
    if to.isdecimal():  # whoever writes to a nation wants its answer
        await _set_muted(tx, campaign, author, campaign.catalogue.nations[int(to)], muted=False)
    return prompts.sent(t, readers, words)


def _checked(words: str) -> str:
    if not words.strip():
        raise Refusal("letter-empty")
    if len(words) > LONGEST_LETTER:
        raise Refusal("play-dm-too-long", limit=LONGEST_LETTER)
    return words.strip()


async def _keep(tx: Transaction, campaign: LoadedCampaign, author: int, words: str) -> None:
    """Only the latest, so that chat never pushes a half-written report out of the drafts."""
    await Draft.of(campaign.game, author, "letter").keep(tx.sql, words)


async def _set_muted(tx: Transaction, campaign: LoadedCampaign, user_id: int, nation: str, *, muted: bool) -> None:
    before = campaign.arrangements.muted.get(user_id, [])
    if muted != (nation in before):
        campaign.arrangements.muted[user_id] = [*before, nation] if muted else [n for n in before if n != nation]
        await saving.save_changes(tx, campaign)
