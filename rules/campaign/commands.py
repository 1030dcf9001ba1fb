"""Everything that can be done to a campaign. Who may do it is for the caller to check."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from rules.campaign.battle import BattleReport
from rules.campaign.battle.state import Choice
from rules.campaign.deals import Deal
from rules.campaign.money import NOTHING
from rules.campaign.orders import Answers, Orders, Place, Role
from rules.campaign.posts import Person
from rules.campaign.ships import Guns, Purchase
from rules.campaign.state import Settings


@dataclass(frozen=True)
class EnterNation:
    nation: str


@dataclass(frozen=True)
class WithdrawNation:
    nation: str


@dataclass(frozen=True)
class ChooseFleet:
    nation: str
    purchases: tuple[Purchase, ...]


@dataclass(frozen=True)
class Start:
    """A nation that has chosen no fleet gets the proposed one."""


@dataclass(frozen=True)
class SubmitOrders:
    """Replaces the nation's whole set, and is refused with the first fault that `review` finds."""

    nation: str
    turn: int
    orders: Orders
    received: int
    """Any number that grows with time."""
    ready: bool | None = None
    """None leaves it as it was."""


@dataclass(frozen=True)
class WithdrawOrders:
    """The nation is as if it had sent none."""

    nation: str
    decision: str


@dataclass(frozen=True)
class Ready:
    """With its orders, or with one of its councils, or with all of them."""

    nation: str
    decision: str
    ready: bool = True
    encounter: str | None = None


@dataclass(frozen=True)
class Answer:
    """Changes only the answers that it mentions."""

    nation: str
    decision: str
    encounter: str
    answers: Answers
    ready: bool = False


@dataclass(frozen=True)
class ReportBattle:
    """The game master's report (`by` None) is final. A side's needs the other's confirmation, or the same report."""

    decision: str
    encounter: str
    report: BattleReport
    by: str | None = None
    hold: bool = False
    """The game master's keeps the bulletin back until it is confirmed, so that the sides can point out a slip."""


@dataclass(frozen=True)
class ConfirmReport:
    """`by` None is the game master, or the time allowed running out."""

    decision: str
    encounter: str
    by: str | None = None


@dataclass(frozen=True)
class DisputeReport:
    decision: str
    encounter: str
    by: str
    reason: str = ""


@dataclass(frozen=True)
class FightBattle:
    """The game master leaves one battle to the built-in model."""

    decision: str
    encounter: str


@dataclass(frozen=True)
class Appoint:
    """Gives ships, divisions and fleets to a person or, with none, takes them back."""

    nation: str
    person: Person | None
    ships: tuple[int, ...] = ()
    divisions: tuple[str, ...] = ()
    fleets: tuple[Role, ...] = ()


@dataclass(frozen=True)
class Dismiss:
    """Takes back all that a person holds."""

    nation: str
    person: Person


@dataclass(frozen=True)
class CommandDivisions:
    """Orders for a signal of a played battle, by division. None leaves one to the computer."""

    nation: str
    decision: str
    encounter: str
    signal: int
    given: dict[int, Choice | None]


@dataclass(frozen=True)
class MakeSignal:
    """A signal's deadline."""

    decision: str
    encounter: str
    signal: int


@dataclass(frozen=True)
class OfferDeal:
    """Replaces the last that the same nation offered to the same other, unless that was accepted."""

    deal: Deal


@dataclass(frozen=True)
class AcceptDeal:
    deal: Deal


@dataclass(frozen=True)
class CallOffDeal:
    deal: Deal


@dataclass(frozen=True)
class Close:
    """The deadline: whatever is missing takes its default.

    A disputed report, or an unplayed battle in a campaign set to wait, keeps the wait open unless it is forced.
    """

    decision: str
    force: bool = False


@dataclass(frozen=True)
class End:
    pass


@dataclass(frozen=True)
class ChangeSettings:
    settings: Settings


@dataclass(frozen=True)
class EditShip:
    """`changes` names fields of `Ship`; text is read as the field's type."""

    nation: str
    ship: int
    changes: dict[str, object]
    reason: str


@dataclass(frozen=True)
class AddShip:
    nation: str
    name: str
    code: str
    reason: str


@dataclass(frozen=True)
class RemoveShip:
    nation: str
    ship: int
    reason: str


@dataclass(frozen=True)
class EditTroops:
    """Sets what it mentions, for the soldiers in one place."""

    nation: str
    place: Place
    reason: str
    men: int | None = None
    quality: Fraction | None = None
    morale: Fraction | None = None


@dataclass(frozen=True)
class EditNation:
    """Sets what it mentions."""

    nation: str
    reason: str
    treasury: Decimal | None = None
    capacity_lost: int | None = None
    reserve_bases: int | None = None


@dataclass(frozen=True)
class Transfer:
    """From one metropolis to another. Ships go with their crews; sailors and guns are those in the stores."""

    nation: str
    to: str
    reason: str
    ships: tuple[int, ...] = ()
    guns: tuple[Guns, ...] = ()
    sailors: int = 0
    soldiers: int = 0
    points: Decimal = NOTHING


Edit = EditShip | AddShip | RemoveShip | EditTroops | EditNation | Transfer
Trading = OfferDeal | AcceptDeal | CallOffDeal
SetUp = EnterNation | WithdrawNation | ChooseFleet | Start
Signalling = CommandDivisions | MakeSignal
Reporting = ReportBattle | ConfirmReport | DisputeReport | FightBattle
Play = SubmitOrders | WithdrawOrders | Ready | Answer | Signalling | Reporting | Close | Edit | Trading | Appoint
"""Only once the campaign has started."""
Command = SetUp | End | ChangeSettings | Dismiss | Play
