"""The naval campaign. `apply` changes a campaign; views, `review` and `options` say what one nation may know and do."""

from rules.campaign import commands, news
from rules.campaign.choices import Options, carried_over, default_orders, options
from rules.campaign.engine import apply
from rules.campaign.orders import Orders
from rules.campaign.review import Review, review
from rules.campaign.state import Campaign, Phase, Settings
from rules.campaign.views import NationView, nation_view, public_view

__all__ = [
    "Campaign",
    "NationView",
    "Options",
    "Orders",
    "Phase",
    "Review",
    "Settings",
    "apply",
    "carried_over",
    "commands",
    "default_orders",
    "nation_view",
    "news",
    "options",
    "public_view",
    "review",
]
