"""The public bulletin, as a gazette of the period. It is given only the bulletin, so it can tell nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from presentation.campaign.layout import bold, dotted, paragraphs, section, small, title
from presentation.campaign.names import adjective, country, flagged
from presentation.text import Markup, Text, join
from rules.campaign.land import Outcome
from rules.campaign.news.bulletin import Band, BaseFight, BlockadeNews, Bulletin, ConquestNews, SeaFight

_MAIN_STORIES, _OTHER_STORIES = 6, 3
"""The turns of phrase that the catalogues have for a victory at a base, and for any other story."""


class Tally(NamedTuple):
    won: int
    lost: int


def bases_won_and_lost(conquests: Sequence[ConquestNews]) -> dict[str, Tally]:
    """Best first. It is not the bases held, which also depend on what only their owner knows."""
    won, lost = Counter(news.by for news in conquests), Counter(news.base for news in conquests)
    ranked = sorted(won.keys() | lost.keys(), key=lambda name: (lost[name] - won[name], -won[name], name))
    return {name: Tally(won[name], lost[name]) for name in ranked}


def gazette(t: Text, bulletin: Bulletin) -> Markup:
    """Phrases are taken in rotation from the turn's number, so that no story reads like the one before it."""
    bases, phrase = _bases_in_the_news(bulletin), bulletin.turn % _OTHER_STORIES
    stories = [_from_a_base(t, bulletin, base, rota) for rota, base in enumerate(bases, bulletin.turn)]
    stories += [_at_sea(t, fight, rota % _OTHER_STORIES) for rota, fight in enumerate(bulletin.sea_fights, phrase)]
    blockades = (_blockade(t, news) for news in bulletin.blockades if news.base not in bases)
    stories.append(section(t, t("gazette-blockades"), blockades))
    stories.append(section(t, t("gazette-in-brief"), _rumours(t, bulletin, phrase)))
    body = paragraphs(stories) or t("gazette-quiet", phrase=phrase)
    return join([title(t, t("gazette-title", turn=bulletin.turn)), body])


def band(t: Text, count: Band) -> Markup:
    return Markup(f"{count.low}–{count.high}") if count.high else t("gazette-none")


def _bases_in_the_news(bulletin: Bulletin) -> list[str]:
    """The greatest news first. A blockade alone is no story, only a line."""
    news = (bulletin.conquests, bulletin.base_fights, bulletin.land)
    return list(dict.fromkeys(base for items in news for base in sorted(item.base for item in items)))


def _blockade(t: Text, news: BlockadeNews) -> Markup:
    return t("gazette-blockade", change=news.change, by=adjective(t, news.by), base=adjective(t, news.base))


def _from_a_base(t: Text, bulletin: Bulletin, base: str, rota: int) -> Markup:
    fight = next((fight for fight in bulletin.base_fights if fight.base == base), None)
    conqueror = next((conquest.by for conquest in bulletin.conquests if conquest.base == base), None)
    blockades = [news for news in bulletin.blockades if news.base == base]
    phrase = rota % _OTHER_STORIES

    story = []
    if fight:
        standing = any(news.by == fight.attacker and news.change != "set" for news in blockades)
        story.append(_fight(t, fight, rota, standing=standing))
    for blockade in sorted(blockades, key=lambda news: news.change != "ended"):
        if blockade.by != conqueror:  # a blockade that ends in conquest is no news beside it
            story.append(t(f"gazette-blockade-{blockade.change}", by=adjective(t, blockade.by), phrase=phrase))
    for landing in (news for news in bulletin.land if news.base == base):
        outcome = "landing" if landing.outcome in (None, Outcome.NO_BATTLE) else landing.outcome
        story.append(t(f"gazette-land-{outcome}", invader=adjective(t, landing.invader), phrase=phrase))
    if conqueror:
        story.append(t("gazette-conquest", by=adjective(t, conqueror), phrase=phrase))

    lead = "conquest" if conqueror else fight.kind if fight else "land"
    figures = _figures(t, {fight.attacker: fight.attackers, base: fight.defenders}, fight) if fight else ""
    return join([bold(t, t(f"gazette-headline-{lead}", base=adjective(t, base))), join(story, " "), figures])


def _fight(t: Text, fight: BaseFight, rota: int, *, standing: bool) -> Markup:
    """`standing`: the attacker was already blockading the base."""
    attacker = adjective(t, fight.attacker)
    if fight.kind != "battle" or fight.winner is None:
        result = "drawn" if fight.kind == "battle" else fight.kind
        story = t(f"gazette-base-{result}", attacker=attacker, phrase=rota % _OTHER_STORIES)
        if fight.kind == "skirmish" and fight.winner:
            return join([story, t("gazette-advantage", winner=adjective(t, fight.winner))], " ")
        return story
    victor = "attacker" if fight.winner == fight.attacker else "defender"
    if standing:
        return t(f"gazette-standing-{victor}", attacker=attacker, phrase=rota % _OTHER_STORIES)
    return t(f"gazette-base-{victor}", attacker=attacker, phrase=rota % _MAIN_STORIES)


def _at_sea(t: Text, fight: SeaFight, phrase: int) -> Markup:
    one, other = (adjective(t, name) for name in fight.ships)
    kind = "skirmish" if fight.skirmish else "battle"
    story = t(f"gazette-sea-{kind}", one=one, other=other, phrase=phrase)
    return join([bold(t, t(f"gazette-headline-sea-{kind}")), story, _figures(t, fight.ships, fight)])


def _figures(t: Text, ships: dict[str, Band], fight: BaseFight | SeaFight) -> Markup:
    sides = join((Markup(f"{flagged(t, name)} {band(t, count)}") for name, count in ships.items()), ", ")
    losses = t("gazette-losses", sunk=band(t, fight.sunk), captured=band(t, fight.captured))
    return small(t, dotted([t("gazette-ships", sides=sides), losses]))


def _rumours(t: Text, bulletin: Bulletin, phrase: int) -> Iterator[Markup]:
    rumours = {"storm": bulletin.storms, "scouts": bulletin.scouts_lost, "unrest": bulletin.unrest}
    for kind, names in rumours.items():
        if nations := [country(t, name) for name in sorted(set(names))]:
            yield t(f"gazette-{kind}", nations=nations, phrase=phrase)
