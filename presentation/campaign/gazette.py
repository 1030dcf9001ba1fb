"""The public bulletin, as a gazette of the period. It is given only the bulletin, so it can tell nothing else."""

from collections.abc import Iterator

from presentation.campaign.layout import bold, dotted, paragraphs, sentence, small, title
from presentation.campaign.names import adjective, country, flagged
from presentation.text import Markup, Text, join
from rules.campaign.land import Outcome
from rules.campaign.news.bulletin import Band, BaseFight, Bulletin, SeaFight

TURNS_OF_PHRASE = 3
"""Each story is worded in so many ways, taken in rotation so that neither a number nor its neighbours repeat one."""


def gazette(t: Text, bulletin: Bulletin) -> Markup:
    bases = _bases_in_the_news(bulletin)
    stories = [_from_a_base(t, bulletin, base, _phrase(bulletin, index)) for index, base in enumerate(bases)]
    stories += [_at_sea(t, fight, _phrase(bulletin, index)) for index, fight in enumerate(bulletin.sea_fights)]
    if rumours := join(_rumours(t, bulletin), " "):
        stories.append(join([bold(t, t("gazette-in-brief")), rumours]))
    body = paragraphs(stories) or t("gazette-quiet", phrase=_phrase(bulletin))
    return join([title(t, t("gazette-title", turn=bulletin.turn)), body])


def band(t: Text, count: Band) -> Markup:
    return Markup(f"{count.low}–{count.high}") if count.high else t("gazette-none")


def _phrase(bulletin: Bulletin, index: int = 0) -> int:
    return (bulletin.turn + index) % TURNS_OF_PHRASE


def _bases_in_the_news(bulletin: Bulletin) -> list[str]:
    """The greatest news first."""
    news = (bulletin.conquests, bulletin.base_fights, bulletin.land, bulletin.blockades)
    return list(dict.fromkeys(base for items in news for base in sorted(item.base for item in items)))


def _from_a_base(t: Text, bulletin: Bulletin, base: str, phrase: int) -> Markup:
    fight = next((fight for fight in bulletin.base_fights if fight.base == base), None)
    conqueror = next((conquest.by for conquest in bulletin.conquests if conquest.base == base), None)
    blockades = [news for news in bulletin.blockades if news.base == base]
    landings = [news for news in bulletin.land if news.base == base]
    defender = adjective(t, base)

    story = [_fight(t, fight, phrase)] if fight else []
    for blockade in sorted(blockades, key=lambda news: news.change != "ended"):
        # A blockade that ends in conquest is no news beside it.
        if not (blockade.change == "ended" and blockade.by == conqueror):
            story.append(t(f"gazette-blockade-{blockade.change}", by=adjective(t, blockade.by), phrase=phrase))
    for landing in landings:
        outcome = "landing" if landing.outcome in (None, Outcome.NO_BATTLE) else landing.outcome
        story.append(t(f"gazette-land-{outcome}", invader=adjective(t, landing.invader), phrase=phrase))
    if conqueror:
        story.append(t("gazette-conquest", by=adjective(t, conqueror), phrase=phrase))

    lead = "conquest" if conqueror else fight.kind if fight else "land" if landings else "blockade"
    figures = _figures(t, {fight.attacker: fight.attackers, base: fight.defenders}, fight) if fight else ""
    return join([bold(t, t(f"gazette-headline-{lead}", base=defender)), join(story, " "), figures])


def _fight(t: Text, fight: BaseFight, phrase: int) -> Markup:
    attacker, defender = adjective(t, fight.attacker), adjective(t, fight.base)
    if fight.kind == "automatic":
        result = "automatic" if fight.defenders.high else "unopposed"
    elif fight.kind == "skirmish":
        result = "skirmish"
    else:
        result = "drawn" if fight.winner is None else "attacker" if fight.winner == fight.attacker else "defender"
    story = t(f"gazette-base-{result}", attacker=attacker, defender=defender, phrase=phrase)
    if fight.kind == "skirmish" and fight.winner:
        return join([story, t("gazette-advantage", winner=adjective(t, fight.winner))], " ")
    return story


def _at_sea(t: Text, fight: SeaFight, phrase: int) -> Markup:
    one, other = (adjective(t, name) for name in fight.ships)
    kind = "skirmish" if fight.skirmish else "battle"
    story = t(f"gazette-sea-{kind}", one=one, other=other, phrase=phrase)
    return join([bold(t, t(f"gazette-headline-sea-{kind}")), story, _figures(t, fight.ships, fight)])


def _figures(t: Text, ships: dict[str, Band], fight: BaseFight | SeaFight) -> Markup:
    sides = join((Markup(f"{flagged(t, name)} {band(t, count)}") for name, count in ships.items()), ", ")
    losses = t("gazette-losses", sunk=band(t, fight.sunk), captured=band(t, fight.captured))
    return small(t, dotted([t("gazette-ships", sides=sides), losses]))


def _rumours(t: Text, bulletin: Bulletin) -> Iterator[Markup]:
    rumours = {"storm": bulletin.storms, "scouts": bulletin.scouts_lost, "unrest": bulletin.unrest}
    for kind, names in rumours.items():
        if nations := [country(t, name) for name in sorted(set(names))]:
            yield sentence(t(f"gazette-{kind}", nations=nations, count=len(nations), phrase=_phrase(bulletin)))
