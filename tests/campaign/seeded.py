"""Whole campaigns from a seed, played by computers, by random captains and by a meddling game master."""

from collections import Counter
from decimal import Decimal
from random import Random

from rules.campaign import Campaign, Phase, Settings, apply, commands, nation_view
from rules.campaign.battle import fight
from rules.campaign.computer import answer_council, plan_orders
from rules.campaign.encounters import ReportStatus
from rules.campaign.news.bulletin import Bulletin
from rules.campaign.ships import Wear, bundled_catalogue
from rules.dice import Dice
from tests.campaign.audit import Audit
from tests.campaign.random_orders import random_answers, random_orders

MOST_WAITS = 12
"""In one turn, before it counts as stalled."""


class SeededCampaign:
    """`shuffled` saves and reloads the state after every wait, with its nations in another order."""

    def __init__(self, seed, turns=20, *, shuffled=False):
        self.seed, self.shuffled, self.catalogue = seed, shuffled, bundled_catalogue()
        self.luck = luck = Random(f"campaign {seed}")
        self.dice, self.events = Dice(f"campaign {seed}"), []
        self.names = luck.sample(self.catalogue.nations, luck.choice((2, 3, 4, 4, 4, 5, 8)))
        self.computers = set(luck.sample(self.names, luck.randint(0, len(self.names))))
        settings = Settings(
            battles=luck.choice(("auto", "auto" if seed % 4 else "played", "reported")),
            wait_for_battles=luck.random() < 0.5,
            wear=luck.choice((Wear.AS_WRITTEN, *Wear)),
            garrison=luck.choice((0, 0, 500, 1500)),
            turn_limit=turns,
        )
        self.state, self.audit = Campaign(settings=settings), None
        for name in self.names[::-1] if shuffled else self.names:
            self.do(commands.EnterNation(name))
        self.do(commands.Start())
        self.audit = Audit(self.state)

    def do(self, command):
        before = self.state
        self.state, events = apply(before, command, self.dice, self.catalogue)
        self.events += events
        if self.audit:
            if isinstance(command, commands.Edit):
                self.audit.allow_edit(before, self.state)
            self.audit.enter(events)
            if events:
                self.audit.check(self.state, turn_ended=any(isinstance(event, Bulletin) for event in events))

    def play(self):
        while self.state.phase is not Phase.ENDED:
            self.play_turn()
        keys = [roll.key for roll in self.dice.rolls]
        assert not (twice := [key for key, times in Counter(keys).items() if times > 1]), f"rolled twice: {twice}"
        return self

    def play_turn(self):
        turn = self.state.turn
        for _ in range(MOST_WAITS):
            step = {Phase.ORDERS: self._orders, Phase.COUNCIL: self._councils, Phase.BATTLES: self._battles}
            decision = self.state.decision
            for command in step[self.state.phase]():
                if self.state.decision == decision:
                    self.do(command)
            if self.shuffled or self.state.turn % 5 == 0:
                self._reload()
            if self.state.turn > turn or self.state.phase is Phase.ENDED:
                return
        raise AssertionError(f"turn {turn} stalled")

    def _reload(self):
        saved = self.state
        self.state = Campaign.model_validate_json(saved.model_dump_json())
        assert self.state == saved
        if self.shuffled:
            self.state.nations = dict(reversed(self.state.nations.items()))
            self.state.received = dict(reversed(self.state.received.items()))

    def _orders(self):
        luck, state = self.luck, self.state
        yield from self._meddling(0.05)
        for received, name in enumerate(luck.sample(self.names, len(self.names))):
            if name in self.computers or (luck.random() < 0.9 and state.turn != 13):
                plan = plan_orders if name in self.computers else random_orders
                orders = plan(nation_view(self.state, name), self.catalogue, luck)
                yield commands.SubmitOrders(name, state.turn, orders, received, ready=luck.random() < 0.7)
        yield from self._meddling(0.1)
        yield commands.Close(state.decision)

    def _councils(self):
        luck, state = self.luck, self.state
        for name in self.names:
            view = nation_view(state, name)
            for council in view.councils:
                if name in self.computers or luck.random() < 0.85:
                    computer = name in self.computers
                    answers = answer_council(view, council) if computer else random_answers(view, council, luck)
                    yield commands.Answer(name, state.decision, council.encounter, answers, ready=True)
        yield commands.Close(state.decision)

    def _battles(self):
        luck, decision = self.luck, self.state.decision
        for met in self.state.encounters:
            awaited = met.battle and met.status is ReportStatus.AWAITED
            if awaited and self.state.settings.battles == "played":
                yield commands.MakeSignal(decision, met.id, 1)
            elif awaited and luck.random() < 0.8:
                report = fight(met.battle, Dice(str(luck.random())))
                by, other = luck.sample([side.nation for side in met.sides], 2)
                yield commands.ReportBattle(decision, met.id, report, by)
                yield luck.choice(
                    [
                        commands.ConfirmReport(decision, met.id, other),
                        commands.DisputeReport(decision, met.id, other),
                        commands.ReportBattle(decision, met.id, report),
                        commands.FightBattle(decision, met.id),
                    ]
                )
        yield commands.Close(decision)
        yield commands.Close(decision, force=True)

    def _meddling(self, chance):
        """Made after orders have been sent, an edit can spoil them."""
        luck = self.luck
        if luck.random() >= chance or self.state.phase is not Phase.ORDERS:
            return
        name, other = luck.sample(self.names, 2)
        nation, settings = self.state.nations[name], self.state.settings
        edits = [commands.ChangeSettings(settings.model_copy(update={"income": Decimal(luck.randint(1, 3))}))]
        if nation.treasury:
            edits += [commands.EditNation(name, "A fine", treasury=Decimal(0))]
            edits += [commands.Transfer(name, other, "A ransom", points=nation.treasury)]
        if nation.navy.ships:
            edits += [commands.RemoveShip(name, luck.choice(list(nation.navy.ships)), "A fire")]
        yield luck.choice(edits)
