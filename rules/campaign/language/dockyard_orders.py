"""Orders for the dockyard."""

import re
from collections.abc import Iterator

from rules.campaign import options
from rules.campaign.dockyard import Build, BuyGuns, Clean, FitCarronades, MoveGuns, MoveMen, PayOff, Rearm, Repair, Work
from rules.campaign.language.desk import Desk
from rules.campaign.language.entries import Entries, recruits_path, work_entries, work_path
from rules.campaign.language.names import Roster
from rules.campaign.language.numbers import items, men_at, read_men
from rules.campaign.language.starting_fleet import CODE, names_and_code
from rules.campaign.language.statements import Statement
from rules.campaign.language.verbs import VERBS, Verb
from rules.campaign.language.vocabulary import PUNCTUATION, level, tokens
from rules.campaign.language.words import (
    ALL,
    AND,
    ARTICLE,
    AT,
    CALIBRE,
    DECKS,
    FROM,
    MEN,
    NONE,
    PIECES,
    PORT,
    REPAIRS,
    REST,
    SOLDIERS,
    TO,
)
from rules.campaign.ships import Deck, Piece
from rules.refusals import Refusal, Term

_RECRUITS = re.compile(r"\+ ?\d+")


def _ordered(*works: Work) -> Entries:
    return {work_path(work): work for work in works}


def build(desk: Desk, said: Statement) -> Entries:
    names, code = names_and_code(said.text)
    if not (names and code):
        raise said.misshapen
    design = desk.catalogue.design(desk.view.nation.name, code)
    return _ordered(*(Build(name=name, code=design.code) for name in names))


def repair(desk: Desk, said: Statement) -> Entries:
    if REST.whole(said.text):
        return _all_that_is_due(desk)
    ships, wanted = _ships_and_repairs(desk.roster, said.text)
    changes: Entries = {}
    for ship in ships:
        for work in _repairs(desk, ship, wanted):
            changes |= work_entries(work)
        if changes.get(recruits_path(ship)) is None and recruits_path(ship) in desk.enlisted:
            changes.pop(recruits_path(ship), None)
    return changes


def _all_that_is_due(desk: Desk) -> Entries:
    """The works that the template proposes, since slots and money seldom stretch to everything."""
    works = options(desk.view, desk.catalogue).suggested_works
    if not works:
        raise Refusal("order-nothing-to-repair")
    return {path: value for work in works for path, value in work_entries(work).items()}


def _ships_and_repairs(roster: Roster, text: str) -> tuple[list[int], str]:
    """`Bahama: hull`, `Bahama hull` or `the hull of Bahama`."""
    names, colon, wanted = text.partition(":")
    if colon or roster.called(text):
        return roster.find_all(names), wanted
    if REPAIRS.start(ARTICLE.after(text))[0]:
        for wanted, _, names in AT.splits(text):
            return roster.find_all(names), wanted
    starts = [len(before) for words in (REPAIRS, ALL) for before, _, _ in words.splits(text)]
    cut = min([*starts, *(match.start() for match in _RECRUITS.finditer(text))], default=len(text))
    return roster.find_all(text[:cut].rstrip(PUNCTUATION + "(")), text[cut:]


def _repairs(desk: Desk, number: int, text: str) -> Iterator[Work]:
    ship = desk.roster.ships[number]
    parts = {part for _, part, _ in REPAIRS.splits(text)}
    damage = {"hull": ship.hull < ship.design.hull, "rigging": ship.needs_rigging, "guns": ship.guns_lost}
    damaged = {part for part in damage if damage[part]}
    if ALL.pluck(text)[0]:
        parts |= damaged
    men, cleaned = 0, False
    for item in items(ARTICLE.without(AND.without(ALL.without(REPAIRS.without(text)))).replace("+", ",+")):
        verb, rest = VERBS.start(item.strip("()+ "))
        if verb in (Verb.CAREEN, Verb.COPPER) and not rest:
            cleaned = True
            yield Clean(ship=number, copper=verb is Verb.COPPER)
        elif any(map(str.isdigit, item)) and not men:
            men = read_men(rest if verb in (None, Verb.ENLIST) else item)
        elif tokens(item) and verb is not Verb.ENLIST:
            raise Refusal("order-repair-unknown", typed=item[:20])
    # Guns may be moved off by an earlier line, so only the dockyard can say that none is missing.
    sound = sorted(parts - damaged - {"guns"})
    if sound and (men or parts.difference(sound)):
        desk.remarks.append(Refusal("order-repair-sound", ship=ship.name, parts=[Term("yard", part) for part in sound]))
        parts.difference_update(sound)
    if parts or men:
        yield Repair(ship=number, hull="hull" in parts, rigging="rigging" in parts, guns="guns" in parts, enlist=men)
    elif not cleaned:
        raise Refusal("dockyard-repair-what", ship=ship.name)


def enlist(desk: Desk, said: Statement) -> Entries:
    """Recruits from the port, or soldiers who become crew."""
    name, men = men_at(said.text)
    if not (name and men):
        raise said.misshapen
    soldiers = SOLDIERS.pluck(men)[0]
    ships = desk.roster.find_all(name)
    return {("enlist", ship) if soldiers else recruits_path(ship): read_men(men) or None for ship in ships}


def clean(desk: Desk, said: Statement) -> Entries:
    return _ordered(*(Clean(ship=ship, copper=said.verb is Verb.COPPER) for ship in desk.roster.find_all(said.text)))


def pay_off(desk: Desk, said: Statement) -> Entries:
    return _ordered(*(PayOff(ship=ship) for ship in desk.roster.find_all(said.text)))


def transfer(desk: Desk, said: Statement) -> Entries:
    """Every way to cut the line is tried, since `de` and `a` are also parts of names and of `cañones de a 24`."""
    found: Entries = {}
    refusal = said.misshapen
    for load, _, route in list(FROM.splits(said.text))[:4]:
        for source, _, target in list(TO.splits(route))[:4]:
            if source and target and not TO.after(source)[:1].isdigit():
                try:
                    found |= _ordered(_moved(said, load, _berth(desk, source), _berth(desk, target)))
                except Refusal as reason:
                    refusal = reason if refusal.rule == "order-misshapen" else refusal
    if len(found) != 1:
        raise refusal
    return found


def _berth(desk: Desk, text: str) -> int | None:
    return None if PORT.whole(text) else desk.roster.find(text)


def _moved(said: Statement, load: str, source: int | None, target: int | None) -> Work:
    if MEN.pluck(load)[0] or not any(map(str.isalpha, load.replace("×", "x"))):
        return MoveMen(men=read_men(load), source=source, target=target)
    count, calibre, piece = _guns(said, load)
    return MoveGuns(count=count, calibre=calibre, piece=piece or Piece.GUN, source=source, target=target)


def buy(desk: Desk, said: Statement) -> Entries:
    if any("/" in code or ":" in said.text for code in CODE.findall(level(said.text))):
        raise Refusal("order-buy-ship")
    lots = [_guns(said, item) for item in items(said.text)]
    return _ordered(*(BuyGuns(count=count, calibre=size, piece=piece or Piece.GUN) for count, size, piece in lots))


def rearm(desk: Desk, said: Statement) -> Entries:
    works = []
    for ship, deck, text in _decks(desk, said):
        calibre = CALIBRE.without(PIECES.without(text)).strip(PUNCTUATION)
        if not re.fullmatch(r"\d{1,3}", calibre) or PIECES.pluck(text)[0] not in (None, Piece.GUN):
            raise said.misshapen
        works.append(Rearm(ship=ship, deck=deck, calibre=int(calibre)))
    return _ordered(*works)


def fit(desk: Desk, said: Statement) -> Entries:
    works = []
    for ship, deck, text in _decks(desk, said):
        count, calibre, piece = (0, 0, None) if NONE.whole(text) or text == "0" else _guns(said, text)
        works.append(FitCarronades(ship=ship, deck=deck, count=count, calibre=calibre, piece=piece or Piece.CARRONADE))
    return _ordered(*works)


def _decks(desk: Desk, said: Statement) -> Iterator[tuple[int, Deck, str]]:
    """Each ship and deck that is named, with what is said of the deck."""
    names, colon, text = said.text.partition(":")
    if not colon:
        names = next(DECKS.splits(said.text), ("",))[0]
        text = said.text[len(names) :]
    if not (names and items(text)):
        raise said.misshapen
    for item in items(text):
        deck, rest = DECKS.pluck(item)
        if deck is None:
            raise Refusal("order-deck-missing")
        yield from ((ship, deck, rest) for ship in desk.roster.find_all(names))


def _guns(said: Statement, text: str) -> tuple[int, int, Piece | None]:
    if armament := read_armament(text):
        return armament
    raise said.misshapen


def read_armament(text: str) -> tuple[int, int, Piece | None] | None:
    """`6x32 carronades`, `6x32c`, `6 carronadas de a 32` or `6 32-pounder carronades`."""
    piece, rest = PIECES.pluck(text)
    figures = tokens(CALIBRE.without(rest))
    if len(figures) != 2 or not all(re.fullmatch(r"\d{1,4}", figure) for figure in figures) or rest.startswith("-"):
        return None
    return int(figures[0]), int(figures[1]), piece
