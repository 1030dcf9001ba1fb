"""Orders that say how a fleet sails."""

from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Form, Group, Order
from rules.campaign.language.edits import moved
from rules.campaign.language.entries import Entries, Path, cleared
from rules.campaign.language.memberships import distinct, excepted
from rules.campaign.language.scanning import has, text_of
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.vocabulary import tokens
from rules.campaign.language.writing import Writer
from rules.campaign.orders import ROLES, Role
from rules.refusals import Refusal


def _scouts(context: Context, said: Statement) -> Entries:
    named, verb = said.fleet(names_ships=True), said.verb_word
    said.claim([word for word in said.find(w.NATION) if word[w.NATION] == context.planned.get(("target",))])
    said.take(w.INSTEAD, w.SWAP, w.KEEP, w.CALLED)
    if said.remarked and not said.follows and len(said.find(w.SHIP)) > 1:
        raise said.misshapen  # the remark may have been the attack that these ships are for
    adding = said.take(w.ADD, w.PLUS, w.TOO)
    spared = excepted(said)
    if said.take(w.NONE):
        return {(role, "scouts"): None for role in context.fleets_meant(named)}
    sides = {word in said.beyond(verb) for word in said.find(w.SHIP)}
    ships = distinct(said, [ship for ship in said.ships_at_hand() if ship not in spared])
    if named and not ships and said.find(w.CLASS):  # `the attack's frigate`
        ships = context.members(named)
    said.claim([word for word in said.find(w.REST) if said.before(word).is_(w.TO, w.FROM)])
    light = tuple(ship for ship in ships if not said.roster.ships[ship].design.of_the_line)
    if not sides and len(light) == 1 and not has(said.words, w.CLASSES):
        ships = light  # `…and Medea, and let her scout`
        said.take(w.CLASS)
    unnamed = len(ships) > 1 and not sides and not said.taken & set(said.words) - {verb}
    mixed = sides == {False} and 0 < len(light) < len(ships)  # `A, B and Diana as scout` may be a whole fleet
    if not ships or len(sides) > 1 or unnamed or mixed or said.find(w.CLASS):
        raise Doubt(said.misshapen, *_likely_scouts(context))
    changes: Entries = {}
    for ship in ships:
        joins = _joins_the_fleet_beside(context, said, ship)
        role = named or joins or context.fleet_of(ship)
        path = (role, "scouts")
        earlier = changes.get(path) or (context.entries.get(path) if adding else None) or ()
        changes[path] = (*earlier, ship)
        if joins == role or (named and not said.find(w.COLON) and ship not in context.members(named)):
            changes = changes | moved(role, [one for one in ships if one not in context.listed(role)])
    return changes


def _joins_the_fleet_beside(context: Context, said: Statement, ship: int) -> Role | None:
    """`Attack with Bahama, Monarca and Diana as scout` puts the Diana in that fleet."""
    role, beside = context.fleet_above, said.follows
    formed = role and beside and (role, "ships") in context.given and not beside.find(*w.EDITS, w.LEAVE, w.NOT)
    if not (role and formed) or ship in context.members(role):
        return None
    others = [other for other in ROLES if ship in context.listed(other)]
    in_the_list = not said.words[0].is_(w.STOP) and not has(said.beyond(said.verb_word), w.SHIP)
    return role if not others or (in_the_list and (others[0], "ships") not in context.given) else None


def _likely_scouts(context: Context) -> list[Entries]:
    ships = context.view.nation.navy.ships
    light = [(role, ship) for role in ROLES for ship in context.members(role) if not ships[ship].design.of_the_line]
    return [{(role, "scouts"): (ship,)} for role, ship in light]


def _division(context: Context, said: Statement) -> Entries:
    colon = next(iter(said.find(w.COLON)), None)
    if colon is None or colon not in said.beyond(said.verb_word):
        raise said.misshapen
    naming = said.words[said.words.index(said.verb_word) + 1 : said.words.index(colon)]
    if len(naming) > 3 and naming[0].is_(w.OPEN) and naming[1].is_(w.FLEETS):
        naming = naming[3:]
    elif len(naming) > 1 and naming[0].is_(w.FLEETS):
        naming = naming[1:]
    name = text_of(said.claim(naming))
    named = said.fleet(names_ships=True)
    ships = distinct(said, said.ships())
    if not (name and ships):
        raise said.misshapen
    role = named or context.fleet_of(ships[0])
    namesakes = [path for path in cleared(context.entries, role, "divisions") if tokens(path[2]) == tokens(name)]
    return dict.fromkeys(namesakes) | {(role, "divisions", name): ships}


def _write_division(writer: Writer, verb: str, path: Path, ships: Any) -> str:
    fleet = f" ({writer.say(w.FLEETS, path[0])})" * bool(w.FLEETS.start(path[2])[0])
    return f"{writer.verb(verb)}{fleet} {path[2]}: {writer.ships(ships)}"


def _attitude(context: Context, said: Statement) -> Entries:
    fleets, chosen = context.fleets_meant(said.fleet()), said.one(w.ATTITUDES)
    if chosen is None:
        likely = ({(role, said.verb): one for role in fleets} for one in dict.fromkeys(w.ATTITUDES.meanings.values()))
        raise Doubt(Refusal("order-attitude", typed=text_of(said.left_over()) or said.text), *likely)
    return {(role, said.verb): chosen for role in fleets}


def _sail_short(context: Context, said: Statement) -> Entries:
    answer = said.yes()
    return {(role, "sail_short"): answer for role in context.fleets_meant(said.fleet())}


def _embark(context: Context, said: Statement) -> Entries:
    """`embark 1000` anywhere in the fleet, or `embark Bahama 200, Monarca 150`, or `embark 200 on Bahama`."""
    named = said.fleet(names_ships=True)
    said.take(w.PLUS)
    changes: Entries = {}
    for part in said.items() if len(said.find(w.FIGURE, w.ALL)) > 1 else [said]:
        men, ships = part.men(), part.ships()
        if men is None or len(ships) > 1 or (ships and men == "all"):
            raise said.misshapen
        if ships:
            changes[named or context.fleet_of(ships[0]), "troops", ships[0]] = men or None
        else:
            changes[named or _transport(context, men), "carry"] = men or None
    return changes


def _transport(context: Context, men: object) -> Role:
    """Troops put the defence fleet to sea, so they go in it only when no other fleet could be meant."""
    if context.fleet_above in ("attack", "relief"):
        return context.fleet_above
    if len(context.sailing) != 1:
        raise Doubt(Refusal("order-which-transport"), *({(role, "carry"): men} for role in context.sailing))
    return context.sailing[0]


def _write_embark(writer: Writer, verb: str, path: Path, men: Any) -> str:
    return (writer.line if path[1] == "carry" else writer.line_for_any_fleet)(verb, path, men)


def switch(context: Context, said: Statement) -> Entries:
    return {(said.verb,): said.yes() or None}


def players(said: Statement) -> dict[int, str]:
    player = said.one(w.FREE_TEXT) or said.one(w.PLAYER)
    ships = said.ships()
    if not (ships and player):
        raise said.misshapen
    return dict.fromkeys(ships, player)


def players_beside_ships(said: Statement) -> Entries:
    """`Montañés @Ana, Monarca @Bea`, in any order that names ships."""
    changes: Entries = {}
    for item in said.items():
        ships = [word for word in item.words if word.is_(w.SHIP) and word is not said.verb_word]
        for player in item.find(w.PLAYER):
            beside = [word for word in ships if player in (item.after(word, *_BESIDE), item.before(word, *_BESIDE))]
            if beside:
                changes["players", said.ship(beside[0])] = said.claim([player])[0][w.PLAYER]
    return changes


def _players(context: Context, said: Statement) -> Entries:
    if not said.find(w.FREE_TEXT) and (changes := players_beside_ships(said)):
        return changes
    named = said.fleet(names_ships=True)
    council = () if named is None else ("abroad" if named == "attack" else "home",)
    return {(*council, "players", ship): player for ship, player in players(said).items()}


_BESIDE = (*w.MARKS, w.LITTLE, w.TO, w.WITH)
SWITCH = Form.ALONE | Form.YES_OR_NO

ORDERS = (
    Order("scouts", Group.FLEETS, ("fleet.scouts",), _scouts, Writer.line_for_any_fleet, Form.LIST),
    Order("divisions", Group.FLEETS, ("fleet.divisions",), _division, _write_division, Form.LIST | Form.NAMES),
    Order("windward", Group.FLEETS, ("fleet.windward",), _attitude, unknown="order-attitude"),
    Order("leeward", Group.FLEETS, ("fleet.leeward",), _attitude, unknown="order-attitude"),
    Order("carry", Group.FLEETS, ("fleet.carry", "fleet.troops"), _embark, _write_embark),
    Order("sail_short", Group.FLEETS, ("fleet.sail_short",), _sail_short, form=SWITCH, unknown="text-yes-or-no"),
    Order("sortie", Group.IN_ADVANCE, ("sortie",), switch, form=SWITCH, unknown="text-yes-or-no"),
    Order(
        "players",
        Group.IN_ADVANCE,
        ("players", "council.players"),
        _players,
        form=Form.FREE_TEXT,
        implied=lambda said: bool(said.find(w.PLAYER) and said.find(w.SHIP)),
        answer=lambda said: {"players": players(said)},
    ),
)
