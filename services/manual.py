"""`/help` and `/rules`."""

from presentation.actions import HelpPage, RuleTopic
from presentation.manual import help_page, rule_page, title, topics_about
from presentation.messages import Message, Option, Update
from services.callers import Caller, Tap
from services.transaction import Transaction
from storage import games


async def welcome(tx: Transaction, caller: Caller) -> Message:
    return help_page(caller.t)


async def turn_page(tx: Transaction, caller: Caller, tap: Tap[HelpPage]) -> Update:
    return Update(help_page(caller.t, tap.action.page))


async def explain(tx: Transaction, caller: Caller, topic: str) -> Message:
    racing = [await games.latest_in(tx.sql, caller.channel_id, kind) for kind in ("race", "championship")]
    at_war = await games.in_progress_in(tx.sql, caller.channel_id, "campaign")
    return rule_page(caller.t, topic, at_a_race=any(racing) and not at_war)


async def explain_chosen(tx: Transaction, caller: Caller, tap: Tap[RuleTopic]) -> Update:
    return Update(rule_page(caller.t, tap.chosen[0]))


async def suggest_topics(tx: Transaction, caller: Caller, typed: str) -> list[Option]:
    return [Option(label=title(caller.t, topic), value=topic) for topic in topics_about(typed)]
