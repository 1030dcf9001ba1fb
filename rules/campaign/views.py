"""What a nation, or the public, may see. Each view lists its facts; none is the state with parts taken out."""

from pydantic import BaseModel

from rules.campaign.battle import Attitude, BattleReport, Line
from rules.campaign.deals import Deal
from rules.campaign.encounters import Encounter, Question, ReportStatus, Side
from rules.campaign.nations import Nation, ShipName
from rules.campaign.orders import Answers
from rules.campaign.posts import UNDIVIDED, Person
from rules.campaign.state import Campaign, Phase, Settings
from rules.campaign.turn.council import decided, moot


class _View(BaseModel, frozen=True, extra="forbid"):
    pass


class PublicView(_View, frozen=True):
    turn: int
    stage: str
    """One of setup, orders, resolving and ended."""
    settings: Settings
    nations: tuple[str, ...]


class Council(_View, frozen=True):
    encounter: str
    base: str | None
    home: bool
    enemy: str | None
    """None in a storm."""
    sortie: bool
    windward: str | None
    surprise: bool
    ships: dict[int, ShipName]
    outside: tuple[int, ...]
    escaped: tuple[int, ...]
    troops: int
    """Aboard these ships."""
    spare_sailors: int
    questions: tuple[Question, ...]
    answers: Answers
    """What will be done if nothing more is said: the answers given, and the defaults."""
    ready: bool
    sighted: tuple[int, ...] = ()
    """The number of enemy ships that each of its scouts reported."""
    moot: tuple[Question, ...] = ()
    """Those of the questions that the present answers make pointless."""

    @property
    def open_questions(self) -> list[Question]:
        return [question for question in self.questions if question not in self.moot]


class SeenShip(_View, frozen=True):
    name: str
    guns: int
    decks: int
    gap: int | None
    """Metres behind the ship ahead; None for one that is away from the line."""


class BattleSheet(_View, frozen=True):
    """A battle as one side sees it on the water."""

    encounter: str
    base: str | None
    windward: str | None
    line: Line
    divisions: dict[str, tuple[int, ...]]
    players: dict[int, str]
    enemy: str
    enemy_attitude: Attitude
    enemy_ships: tuple[SeenShip, ...]
    enemy_when: str | None
    commanders: dict[str, Person] = {}
    """Of those of its `groups` that have one."""

    @property
    def groups(self) -> dict[str, tuple[int, ...]]:
        """The divisions, and as one more the ships that are in none."""
        divided = {ship for ships in self.divisions.values() for ship in ships}
        others = tuple(ship.id for ship in self.line.present if ship.id not in divided)
        return self.divisions | ({UNDIVIDED: others} if others else {})


class PendingBattle(_View, frozen=True):
    sheet: BattleSheet
    status: ReportStatus
    report: BattleReport | None
    reported_by: str | None


class NationView(_View, frozen=True):
    turn: int
    phase: Phase
    """Both waits of a resolving turn show as the council, unless this nation has a battle to play."""
    settings: Settings
    nation: Nation
    """A copy."""
    rivals: tuple[str, ...]
    blockades: dict[str, str]
    """Who blockades each base, as the last bulletin had it."""
    besiegers: tuple[str, ...]
    """The nations with an army ashore at its base."""
    councils: tuple[Council, ...] = ()
    battles: tuple[PendingBattle, ...] = ()
    deals: tuple[Deal, ...] = ()

    @property
    def decision(self) -> str:
        return f"{self.turn}-{self.phase}"


def public_view(state: Campaign) -> PublicView:
    stage = "resolving" if state.resolving else state.phase.value
    return PublicView(turn=state.turn, stage=stage, settings=state.settings, nations=tuple(sorted(state.nations)))


def nation_view(state: Campaign, name: str) -> NationView:
    nation = state.nation(name)
    mine = [(met, side) for met in state.encounters if (side := met.side(name))]
    councils = [council(state, met, side) for met, side in mine if state.phase is Phase.COUNCIL and side.questions]
    battles = [
        PendingBattle(
            sheet=battle_sheet(nation, met, side),
            status=met.status,
            report=None if met.built_in else met.report,
            reported_by=met.reported_by,
        )
        for met, side in mine
        if met.battle and not met.engagement
    ]
    return NationView(
        turn=state.turn,
        phase=Phase.COUNCIL if state.phase is Phase.BATTLES and not battles else state.phase,
        settings=state.settings,
        nation=nation.fork(),
        rivals=state.rivals(name),
        blockades={base: by for base in sorted(state.nations) if (by := state.blockader(base))},
        besiegers=tuple(state.invaders(name)),
        councils=tuple(councils),
        battles=tuple(battles),
        deals=tuple(deal for deal in state.deals if name in (deal.by, deal.to)),
    )


def council(state: Campaign, met: Encounter, side: Side) -> Council:
    nation = state.nations[side.nation]
    ships = nation.ships(side.ships)
    return Council(
        encounter=met.id,
        base=met.base,
        home=side.home,
        enemy=met.enemy(side).nation if len(met.sides) > 1 else None,
        sortie=met.sortie,
        windward=met.windward,
        surprise=side.surprise,
        ships={ship.id: ShipName.of(ship) for ship in ships},
        outside=tuple(side.outside),
        escaped=tuple(side.escaped),
        troops=nation.carried(side.ships),
        spare_sailors=sum(ship.spare_crew for ship in ships if ship.id not in side.outside),
        questions=side.questions,
        answers=decided(nation, met, side),
        ready=side.ready,
        sighted=side.sighted,
        moot=moot(nation, met, side, invaded=bool(state.invaders(side.nation))),
    )


def players(nation: Nation, side: Side) -> dict[int, Person]:
    answered = side.answers.players or {}
    return nation.posts.players(nation.acting, side.ships) | {s: who for s, who in answered.items() if s in side.ships}


def divisions_in(nation: Nation, line: Line) -> dict[str, tuple[int, ...]]:
    """Two fleets that fight as one may each have a division of the same name, which is then one too."""
    present, orders = {ship.id for ship in line.present}, nation.acting
    divisions: dict[str, tuple[int, ...]] = {}
    for fleet in (orders.attack, orders.relief, orders.defence):
        for name, listed in fleet.divisions.items():
            if ships := tuple(ship for ship in listed if ship in present):
                divisions[name] = divisions.get(name, ()) + ships
    return divisions


def battle_sheet(nation: Nation, met: Encounter, side: Side) -> BattleSheet:
    assert met.battle
    own, enemy = met.battle.lines if side is met.attacker else met.battle.lines[::-1]
    gaps = (*enemy.gaps, *(None for _ in enemy.detached))
    sheet = BattleSheet(
        encounter=met.id,
        base=met.base,
        windward=met.battle.windward,
        line=own,
        divisions=divisions_in(nation, own),
        players=players(nation, side),
        enemy=enemy.nation,
        enemy_attitude=enemy.attitude,
        enemy_ships=tuple(
            SeenShip(name=ship.name, guns=ship.design.guns, decks=ship.design.decks, gap=gap)
            for ship, gap in zip(enemy.present, gaps, strict=True)
        ),
        enemy_when=met.enemy(side).answers.when,
    )
    holders = {name: nation.posts.commander(nation.acting, ships[0]) for name, ships in sheet.groups.items()}
    return sheet.model_copy(update={"commanders": {name: person for name, person in holders.items() if person}})
