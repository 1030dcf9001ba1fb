"""Orders for spies and counter-espionage."""

from decimal import Decimal
from functools import partial

from rules.campaign.language import words as w
from rules.campaign.language.declaration import Context, Group, Order
from rules.campaign.language.entries import Entries, cleared
from rules.campaign.language.numbers import read_points
from rules.campaign.language.scanning import Word, has
from rules.campaign.language.statement import Doubt, Statement
from rules.campaign.language.writing import Writer
from rules.campaign.money import NOTHING, points
from rules.refusals import Refusal

USUAL_FUNDS = tuple(map(Decimal, ("0.1", "0.2", "0.3", "0.5", "1", "2")))


def _spy(context: Context, said: Statement) -> Entries:
    """`Britain 0.2, France 0.1`; in `Britain and France 0.1` each gets that much."""
    present = {path[1]: context.entries[path] for path in cleared(context.entries, "spies")}
    said.take(w.POINTS)
    said.take_verb("buy")
    if said.take(w.NOBODY) or (not said.find(w.NATION, w.FIGURE) and said.take(w.NONE)):
        if read_points(said.one(w.FIGURE) or "0"):
            raise Refusal("order-spy-whom")
        return cleared(context.entries, "spies")
    spoken_of = {context.planned.get(("target",)), *(word[w.NATION] for word in said.find(w.NATION))}
    spoken_of.update(present if said.find(w.ADD, w.TOO) else ())
    if remarked := [word for word in said.remarked if said.find(w.NATION) and word[w.NATION] not in spoken_of]:
        raise Refusal("order-left-over", typed=remarked[0].text, example=said.misshapen.facts["example"])
    dropped = _replaced(said, present, moving=_crosses_over(context, said))
    changes: Entries = {("spies", nation): _left_behind(said, present.get(nation, NOTHING)) for nation in dropped}
    if said.take(w.NATIONS) and not said.find(w.NATION):
        counts = [word for word in said.find(w.FIGURE) if word[w.FIGURE] == str(len(context.view.rivals))]
        said.claim([*counts, *said.find(w.ALL, w.REST)])
        return changes | _funded(context, said, list(context.view.rivals), present)
    if said.find(w.ALL) and said.find(w.NATION) and said.take(w.EXCEPT):
        spared, _ = said.all(w.NATION), said.take(w.ALL)
        return _funded(context, said, [rival for rival in context.view.rivals if rival not in spared], present)
    _leave_alone(said, present)
    said.claim(said.find(w.ALL) if said.find(w.NATION) else [])
    nations, figures = said.find(w.NATION, w.ALL), said.find(w.FIGURE)
    said.claim(said.find(w.SAME) if dropped or (figures and len(nations) > 1) else [])
    if len(nations) > 1 and len(figures) > 1:
        if present.keys().isdisjoint(word[w.NATION] for word in said.find(w.NATION)):
            said.take(w.ADD, w.MORE)
        for whom, figure in said.pairs(nations, figures):
            amount = read_points(figure.one(w.FIGURE) or "")
            changes |= {("spies", nation): amount or None for nation in _named(context, whom)}
        return changes
    named = _named(context, said) or said.nations_meant()
    named = named or ([said.remarked[0][w.NATION]] if len(said.remarked) == 1 and not present else [])
    elsewhere = said.follows and said.follows.find(w.NATION) and said.words[1:2] == [said.verb_word]
    named = named or (list(present) if len(present) == 1 and not elsewhere else [])  # `attack Holland and spy, 0.3`
    named = named or (list(context.view.rivals) if len(context.view.rivals) == 1 else [])
    if figures or said.find(w.NONE, w.TIMES):
        return changes | _funded(context, said, named, present)
    stay = [word for word in said.find(w.KEEP) if said.after(word) is said.verb_word and not word.is_(w.LEAVE)]
    stays = {*named} <= present.keys() and len(named) == 1 and not (changes or said.find(w.SEND)) and said.claim(stay)
    earlier = {present[nation] for nation in (named if stays else dropped) if nation in present}
    earlier = earlier or ({*present.values()} if said.take(w.SAME) else set())
    if not earlier and said.follows and has(said.words, w.SAME, w.THEM, w.INSTEAD, w.MOVE):  # `…and put them in France`
        earlier = {context.saved[path] for path in cleared(context.saved, "spies") if path not in context.entries}
    if not named or not earlier or len(earlier) > 1:
        likely = [{("spies", nation): funds for nation in named} for funds in USUAL_FUNDS[:4] if named]
        likely = likely or [{("spies", rival): USUAL_FUNDS[1]} for rival in context.view.rivals]
        raise Doubt(Refusal("order-spy-funds" if named else "order-spy-whom"), *(changes | one for one in likely))
    return changes | dict.fromkeys((("spies", nation) for nation in named), earlier.pop())


def _leave_alone(said: Statement, present: dict[str, Decimal]) -> None:
    """`0.3 on France, as well as Britain`: a nation that is spied on already may only be mentioned."""
    for item in said.items()[1:]:
        kept = [word for word in item.find(w.NATION) if word[w.NATION] in present and not item.find(w.FIGURE)]
        if kept and (item.find(w.KEEP) or has(item.beyond(kept[-1]), w.SAME)):
            said.claim([*kept, *item.find(w.KEEP, w.SAME)])
    nations = said.find(w.NATION)
    if len(nations) < 2 or len(said.find(w.FIGURE)) != 1 or said.find(w.SAME):
        return
    for word in nations:
        listed = has((said.before(word, w.AND, w.COMMA, w.TO), said.after(word, w.AND, w.COMMA, w.TO)), w.NATION)
        if word[w.NATION] in present and said.before(word, w.LITTLE, w.FROM, w.TO).is_(w.TOO, w.KEEP):
            said.claim([word, said.before(word, w.LITTLE, w.FROM, w.TO)])
        elif word[w.NATION] in present and not listed and len(said.find(w.NATION)) > 1:
            raise said.misshapen


def _left_behind(said: Statement, funds: Decimal) -> Decimal | None:
    """`Move 0.1 from Britain to France`."""
    parts = [word for word in said.find(w.FIGURE) if said.before(word).is_(w.MOVE, w.SEND) and has(said.words, w.FROM)]
    whole = len(parts) != 1 or has(said.words, w.INSTEAD, w.INSTEAD_OF, w.NOT, w.ONLY)
    return None if whole else max(funds - read_points(parts[0][w.FIGURE]), NOTHING) or None


def _crosses_over(context: Context, said: Statement) -> bool:
    """`Swap targets: attack Britain, spy on France`: the spies go where the fleet was going, and it where they were."""
    crossed = [word[w.NATION] for word in said.find(w.NATION)] == [context.saved.get(("target",))]
    crossed &= ("spies", context.planned.get(("target",))) in context.saved
    after = (one.after(word, w.VERB, w.LITTLE) for one in said.earlier for word in one.find(w.MUTUAL))
    return crossed and any(word.is_(*w.JOINTS, *w.MARKS) for word in after)


def _replaced(said: Statement, present: dict[str, Decimal], *, moving: bool) -> list[str]:
    """The nations that are no longer spied on: `instead of Britain`, or the only one if the spies are moved."""
    links = [said.before(word) for word in said.find(w.NATION)]
    sent_on = len(links) == 2 and links[0].is_(w.FROM) and links[1].is_(w.TO) and not said.find(w.AND, w.KEEP, w.TOO)
    moving |= bool(said.take(w.MOVE, w.INSTEAD) or said.find(w.SWAP) or (sent_on and said.find(w.SEND)))
    only = any(said.after(word, w.TO).is_(w.NATION) or said.after(word) is said.verb_word for word in said.find(w.ONLY))
    if len(said.find(w.NATION)) > 1 and (dropped := said.replaced(w.NATION, *[w.FROM] * moving)):
        said.take(w.SWAP)
        return dropped
    named = [word[w.NATION] for word in said.find(w.NATION)] or said.nations_meant()
    new = [nation for nation in named if nation not in present]
    besides = (said.find(w.TOO) and said.find(w.FIGURE, w.NATION)) or (said.follows and said.follows.find(w.CANCEL))
    if moving and new and len(present) == 1 and not besides:
        said.take(w.SWAP)
        said.claim([word for word in said.find(w.NATION) if word[w.NATION] in present and len(said.find(w.FIGURE)) < 2])
        return list(present)
    return [nation for nation in present if nation not in named] if only and named else []


def _named(context: Context, said: Statement) -> list[str]:
    return list(context.view.rivals) if not said.find(w.NATION) and said.take(w.ALL) else said.all(w.NATION)


def _funded(context: Context, said: Statement, nations: list[str], present: dict[str, Decimal]) -> Entries:
    if not nations:
        funds = read_points(said.one(w.FIGURE) or "0")
        raise Doubt(Refusal("order-spy-whom"), *({("spies", rival): funds} for rival in context.view.rivals))
    if len(before := {present.get(nation, NOTHING) for nation in nations}) > 1 and said.find(w.MORE, w.ADD, w.BY):
        raise said.misshapen
    shares = len(nations) if said.take(w.SHARE) and not has(said.words, w.EACH) else 1
    funds, paths = before.pop() if len(before) == 1 else NOTHING, [("spies", nation) for nation in nations]
    return said.amount(read_points, funds, lambda funds: dict.fromkeys(paths, points(funds / shares) or None))


def _counterspy(context: Context, said: Statement) -> Entries:
    """It guards against every nation, whichever is named."""
    said.take(w.POINTS, w.COUNTER, w.NATION, w.BASE)
    spies, present = said.take_verb("spies"), context.entries.get(("counterspy",), NOTHING)
    said.take_verb("defence", "buy")
    paid = cleared(context.saved, "spies")
    moved = spies and said.verb_word in said.beyond(spies[-1]) and not said.find(w.TIMES)
    if len(paid) == 1 and moved and said.find(w.MOVE):
        said.take(w.MOVE, w.ALL)
        (path,) = paid  # `move the spies' money to counter-espionage`
        funds = read_points(said.one(w.FIGURE) or str(context.saved[path]))
        return {path: max(context.saved[path] - funds, NOTHING) or None, ("counterspy",): present + funds}
    if said.find(w.FIGURE, w.NONE, w.TIMES):
        return said.amount(read_points, present, lambda funds: {("counterspy",): funds or None})
    freed = sum(context.saved[path] - context.entries.get(path, NOTHING) for path in paid)
    if freed > 0 and said.follows and said.take(w.SEND, w.MOVE, w.SAME, w.INSTEAD):  # `…and put it in security`
        return {("counterspy",): present + freed}
    if said.follows and len(above := said.follows.find(w.FIGURE)) == 1 and said.take(w.SAME):
        return {("counterspy",): read_points(above[0][w.FIGURE])}
    raise Doubt(Refusal("order-spy-funds"), *({("counterspy",): funds} for funds in USUAL_FUNDS[:4]))


def _goes_on_about_spies(said: Statement) -> bool:
    """`Take the spies out of Britain and put 0.2 on France`."""
    funds = any(word[w.FIGURE].startswith(("0.", "0,", ".")) for word in said.find(w.FIGURE))
    spoken_of = said.follows and any("spies" in word.verbs for word in said.follows.words)
    return bool(spoken_of and (said.find(w.NATION) or funds) and not said.find(w.SHIP, w.SHIPS))


def _against_spies(said: Statement) -> bool:
    """`0.3 to guard against their spies`."""

    def guards(word: Word) -> bool:
        watches_a_nation = said.after(word, w.TO).is_(w.NATION) and not said.after(word, w.TO, w.NATION).verbs
        return (word.is_(w.COUNTER) or "defence" in word.verbs) and not watches_a_nation

    spies = [word for word in said.find(w.VERB) if "spies" in word.verbs]
    against = any(said.before(word, w.LITTLE, w.NATION).is_(w.AGAINST) for word in spies)
    at_home = said.find(w.BASE) and said.find(w.FIGURE) and not said.find(w.NATION, w.NATIONS, w.THEM, w.SEND)
    return bool(spies) and (against or bool(at_home) or any(map(guards, said.words)))


_order = partial(Order, write=Writer.line_without_colon)

ORDERS = (
    _order("spies", Group.SPIES, ("spies",), _spy, implied=_goes_on_about_spies, blank="{verb} {nobody} 0"),
    _order("counterspy", Group.SPIES, ("counterspy",), _counterspy, rank=-1, implied=_against_spies, blank="{verb} 0"),
)
