"""The lines that are about a message rather than orders: whose it is, for which turn, `ready` and `help`."""

import re
from collections.abc import Sequence

from rules.campaign.language.lines import Reading, after_greeting
from rules.campaign.language.names import Roster, mentioned_nation, read_nation, without_nations
from rules.campaign.language.statements import Statement, statements_of
from rules.campaign.language.verbs import VERBS, Verb
from rules.campaign.language.vocabulary import PUNCTUATION, Vocabulary, level, tokens
from rules.campaign.language.words import FILLER, HELP, YES
from rules.campaign.views import NationView
from rules.refusals import Refusal, Term

TOPICS = Vocabulary(
    {
        "fleets": "fleets, flotas, fleet, flota, attack, atacar, ataque, defend, defensa, scouts, descubierta",
        "dockyard": "dockyard, arsenal, astillero, shipyard, repair, repairs, reparar, reparaciones, build, construir",
        "troops": "troops, tropas, land, tierra, army, ejército, recruit, reclutar, assault, asalto",
        "council": "council, consejo, consejo de guerra, council of war",
        "report": "report, parte, battle, batalla, battle report, parte de batalla",
    }
)
PAPERS = Vocabulary(
    {
        "fleet": "fleet, flota, my fleet, mi flota, navy, armada, my ships, mis barcos",
        "orders": "orders, órdenes, my orders, mis órdenes, status, estado, template, plantilla",
        "shipyard": "shipyard, astillero, prices, precios",
        "inbox": "inbox, informe, informes, news, noticias",
    }
)


def asks_to_see(text: str) -> str | None:
    """A message that is only the name of a command, as people type one when Discord does not offer it."""
    return PAPERS.whole(text[:200].strip().strip("/!?¿¡."))


def asks_for_help(text: str) -> str | None:
    """The topic, or "" for help in general. `ayuda: Bahama, Diana` is no such request, but a relief fleet."""
    text = after_greeting(" ".join(text[:200].split()).strip("¿¡"))
    asked, rest = HELP.start(text)
    if not asked:
        return None
    return TOPICS.whole(rest.strip("?!.")) or (None if tokens(FILLER.without(after_greeting(rest))) else "")


def addressee(text: str, nations: Sequence[str]) -> tuple[str | None, int | None]:
    """The nation and the turn that a text says it is for, which tell one campaign's messages from another's."""
    nation = turn = None
    for said in statements_of(text, Roster({}), nations, Reading()):
        if said.verb in (Verb.NATION, Verb.TURN):
            nation = nation or mentioned_nation(said.text, nations)
            turn = turn or _turn(said)
    return nation, turn


def check_address(statements: list[Statement], view: NationView, reading: Reading) -> bool:
    """A text for another turn or nation is refused whole, and that is all that is said of it."""
    for said in statements:
        try:
            if said.verb in (Verb.NATION, Verb.TURN):
                _check(said, view)
        except Refusal as refusal:
            reading.problems, reading.skipped, reading.notes = [], [], []
            reading.refuse(refusal, said.line)
            return False
    return True


def _check(said: Statement, view: NationView) -> None:
    nations, own, turn = (view.nation.name, *view.rivals), view.nation.name, _turn(said)
    named = mentioned_nation(said.text, nations)
    left = tokens(VERBS.without(FILLER.without(without_nations(said.text, nations))))
    if said.verb is Verb.NATION and not named:
        named = read_nation(said.text, nations)
    elif (said.verb is Verb.TURN and turn is None) or len(left) > (turn is not None):
        raise said.misshapen
    if turn not in (None, view.turn):
        raise Refusal("order-other-turn", typed=turn, turn=view.turn)
    if named not in (None, own):
        raise Refusal("text-other-nation", typed=Term("nation", named), nation=Term("nation", own))


def _turn(said: Statement) -> int | None:
    figure = re.search(r"(?<!\d)\d{1,6}(?!\d)", level(said.text))
    return int(figure[0]) if figure else None


def readiness(statements: list[Statement], reading: Reading) -> tuple[bool | None, list[Statement]]:
    """The last word on being ready, and the statements that are orders."""
    ready, orders = None, []
    for said in statements:
        if said.verb in (Verb.READY, Verb.NOT_READY):
            answer = YES.whole(text) if (text := after_greeting(said.text.lstrip(PUNCTUATION))) else True
            if answer is None:
                reading.refuse(said.misshapen, said.line)
            else:
                ready = answer == (said.verb is Verb.READY)
        elif said.verb is Verb.CANCEL and VERBS.whole(said.text) is Verb.READY:
            ready = False
        elif said.verb not in (Verb.NATION, Verb.TURN):
            orders.append(said)
    return ready, orders
