"""The order language: what captains type, in any language, and the same written back."""

from rules.campaign.language.answers import AnswersReading, read_answers, write_answers
from rules.campaign.language.lines import MAX_BYTES, MAX_CHARACTERS, MAX_LINES, Reading
from rules.campaign.language.orders import OrdersReading, addressee, read_orders
from rules.campaign.language.preamble import asks_for_help, asks_to_see
from rules.campaign.language.report import ReportReading, read_report, write_report
from rules.campaign.language.starting_fleet import FleetReading, read_fleet, write_fleet
from rules.campaign.language.template import template, write_orders

__all__ = [
    "MAX_BYTES",
    "MAX_CHARACTERS",
    "MAX_LINES",
    "AnswersReading",
    "FleetReading",
    "OrdersReading",
    "Reading",
    "ReportReading",
    "addressee",
    "asks_for_help",
    "asks_to_see",
    "read_answers",
    "read_fleet",
    "read_orders",
    "read_report",
    "template",
    "write_answers",
    "write_fleet",
    "write_orders",
    "write_report",
]
