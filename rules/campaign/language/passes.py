"""Going through a message's statements, each against the orders as those above it have left them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Group
from rules.campaign.language.edits import Edit, Move, applied, combined
from rules.campaign.language.entries import MEMBERS, Entries, cleared
from rules.campaign.language.leftovers import is_a_remark
from rules.campaign.language.scanning import Word
from rules.campaign.language.statement import Statement
from rules.campaign.language.table import ORDERS, candidates
from rules.campaign.language.understanding import understand
from rules.campaign.orders import ROLES, Role
from rules.refusals import Problem, Refusal

MOST_WORKS = 100
"""Far more than a treasury could pay for, and few enough to check at once."""
MOST_PAUSES = 8
MOST_RETRIED = 10
"""A message with more problems than this is not worth cutting up in other ways."""


@dataclass(frozen=True)
class Unread:
    said: Statement
    reason: Refusal
    tied: Entries
    """What was understood on its line, but left out with it."""


class Pass:
    """A message is read twice: the first time shows what it comes to, so that its orders may be in any sequence."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.accepted: list[tuple[Statement, Edit]] = []
        self.unread: list[Unread] = []
        self.passed_over: list[str] = []
        self.remarks: list[Problem] = []
        self.unread_fleets: dict[Role, int] = {}
        """The line of each fleet that was not understood."""

    @property
    def edits(self) -> list[Edit]:
        return [edit for _, edit in self.accepted]

    def read(self, statements: Sequence[Statement]) -> "Pass":
        context, planning = self.context, self.context.planned is self.context.saved
        waiting, failed = list(statements), []
        while waiting:
            said = waiting.pop(0)
            try:
                self._accept(said, understand(context, said))
            except Refusal as refusal:
                patient = len(self.unread) < MOST_RETRIED
                if patient and waiting and waiting[0] is said.precedes and self._accept_together(said, waiting[0]):
                    waiting.pop(0)
                elif patient and (halves := self._halves(said)):
                    waiting[:0] = halves
                elif is_a_remark(context, said) or self._repeats(said) or _forbids_nothing(said, refusal):
                    self.passed_over.append(said.text)
                elif not (patient and self._accept_with_the_last(said)):
                    failed.append((said, refusal))
                    for role in (role for order in candidates(said)[:1] for role in ROLES if role == order.name):
                        self.unread_fleets[role], context.fleet_above = said.line, role
            while failed and not (waiting and waiting[0].line == said.line):
                self._leave_out(*failed.pop(0))
            if planning:
                context.planned = context.entries
        return self

    def pass_over_the_vague(self) -> None:
        """What was not understood and names nothing."""
        vague = [one for one in self.unread if not (one.tied or one.said.find(*w.NAMED))]
        vague = [one for one in vague if one.said.doubt or not (one.said.find(w.NATION) and one.said.find(w.VERB))]
        self.unread = [one for one in self.unread if one not in vague]
        self.passed_over += [one.said.text for one in vague]

    def _accept(self, said: Statement, changes: Entries) -> None:
        context, edit = self.context, Edit(said.line, changes)
        entries = applied(context.view, context.entries, [edit])
        if len(cleared(entries, "works")) > MOST_WORKS:
            raise Refusal("order-too-many-works", most=MOST_WORKS)
        if any(one.line == said.line and _puts_back(one.changes, changes) for one in self.edits):
            raise said.misshapen
        self.accepted.append((said, edit))
        self.remarks += [Problem(remark, said.line) for remark in context.remarks]
        self.passed_over += context.passed_over
        context.entries = entries
        context.given.update(path for path, value in changes.items() if value is not None)
        if len(fleets := {path[0] for path in changes if path[0] in ROLES and path[1] in MEMBERS}) == 1:
            context.fleet_above = fleets.pop()
        elif ("target",) in changes:
            context.fleet_above = "attack"

    def _repeats(self, said: Statement) -> bool:
        """`Scrap the defence, I don't want any fleet defending`: the second half finds it done."""
        context = self.context
        with suppress(Refusal):
            edit = Edit(None, understand(replace(context, entries=context.saved), said))
            return bool(self.accepted) and applied(context.view, context.entries, [edit]) == context.entries
        return False

    def _accept_together(self, said: Statement, following: Statement) -> bool:
        """`We need more troops, enlist 1,200` has two verbs for one order."""
        doubt = said.doubt or following.doubt
        both = replace(said, words=said.words + following.words, precedes=following.precedes, doubt=doubt)
        with suppress(Refusal):
            if _may_be_one(said, following) and said.is_negative == following.is_negative:
                self._accept(both, understand(self.context, both))
                return True
        return False

    def _accept_with_the_last(self, said: Statement) -> bool:
        """`Montañés and Diana attack. They are going to France`."""
        if not self.accepted or self.accepted[-1][0] is not said.follows or said.find(w.CALLED):
            return False
        context, last, entries = self.context, self.accepted.pop(), self.context.entries
        context.entries = applied(context.view, context.saved, self.edits)
        if not (together := self._accept_together(last[0], said)):
            self.accepted.append(last)
            context.entries = entries
        return together

    def _halves(self, said: Statement) -> list[Statement]:
        """Two orders of different kinds, if there is just one pause at which the words part into such."""
        pauses = [at for at, word in enumerate(said.words) if at and _is_a_pause(said, word)]
        found = []
        for at in pauses if len(pauses) <= MOST_PAUSES else ():
            one, other = replace(said, words=said.words[:at]), replace(said, words=said.words[at:])
            one.precedes, other.follows = other, one
            kinds = {order.name for half in (one, other) for order in candidates(half)[:1]}
            kinds |= {""} if other.words[0].is_(w.NOT) else set()
            with suppress(Refusal):
                differ = len(kinds) == 2 or one.is_negative != other.is_negative
                if differ and all(understand(replace(self.context), half) for half in (one, other)):
                    found.append([one, other])
        return found[0] if len(found) == 1 else []

    def _leave_out(self, said: Statement, reason: Refusal) -> None:
        """The line may have been cut in the wrong place, or this may qualify its neighbour. So those go too."""
        orders = {order.name for order in candidates(said)[:1]}
        about_ships = any(order.group is Group.FLEETS for order in candidates(said)) or said.find(w.SHIP)
        on_the_line = [(other, edit) for other, edit in self.accepted if other.line == said.line]
        tied = [
            edit
            for other, edit in on_the_line
            if (about_ships and any(path[0] in (*ROLES, "target") for path in edit.changes))
            or (other is said.follows and orders <= {order.name for order in candidates(other)})
        ]
        self.accepted = [(other, edit) for other, edit in self.accepted if edit not in tied]
        self.unread.append(Unread(said, reason, reduce(combined, (edit.changes for edit in tied), {})))
        if tied:
            self.context.entries = applied(self.context.view, self.context.saved, self.edits)
            self.remarks.append(Problem(Refusal("order-line-left-out"), said.line))


def _forbids_nothing(said: Statement, refusal: Refusal) -> bool:
    """`Don't repair her`, beside another order, when no repair was ordered."""
    plain = said.find(w.NOT) == said.find(w.NOT, *w.EDITS, w.FIGURE) != [] and all(word.meanings for word in said.words)
    return refusal.rule == "order-nothing-to-cancel" and bool(plain and (said.follows or said.precedes))


def _puts_back(earlier: Entries, later: Entries) -> bool:
    """Nobody takes a ship out of a fleet to put it back in the same breath, so one half was misread."""
    moves = [(earlier.get(path), move) for path, move in later.items() if isinstance(move, Move)]
    return any(isinstance(first, Move) and {*first.leaving} & {*second.joining} for first, second in moves)


def _is_a_pause(said: Statement, word: Word) -> bool:
    """Not within a list of ships. A purpose is one too: `Medea leaves the defence for coppering`."""
    if word.is_(w.TO, w.BECAUSE):
        purposes = said.after(word, w.SEND, w.LITTLE).verbs if not said.before(word, w.LITTLE).is_(w.BECAUSE) else ()
        return any(ORDERS[verb].group is Group.DOCKYARD for verb in purposes)
    if word.is_(w.NOT):  # `no Rayo and no recruits`
        return word is not said.find(w.NOT)[0]
    in_a_list = said.before(word).is_(w.SHIP) and said.after(word, w.AND).is_(w.SHIP)
    return word.is_(w.COMMA, w.STOP, w.PAUSE, w.THEN) and not in_a_list


def _may_be_one(said: Statement, following: Statement) -> bool:
    """Not if the second is plainly another order."""
    first = {verb for word in said.find(w.VERB) if not word.is_(w.KEEP) for verb in word.verbs}
    first |= {"attack", "target"} if first & {"attack", "target"} else set()
    second = [order for order in candidates(following)[:1] if any(order.name in one.verbs for one in following.words)]
    another = first and any(one.rank < 2 and one.name not in first and one not in candidates(said) for one in second)
    return not (said.find(w.SWAP) or following.find(w.SAME) or another)
