"""Where one order ends and the next begins, on a line that has several."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Any

from rules.campaign.language import words as w
from rules.campaign.language.cancelling import spared_from_cancelling
from rules.campaign.language.declaration import Form
from rules.campaign.language.names import Roster
from rules.campaign.language.scanning import NO_WORD, Word, among, has, joined, text_of
from rules.campaign.language.statement import Statement
from rules.campaign.language.table import ORDERS, candidates
from rules.campaign.language.vocabulary import Kind, level
from rules.campaign.orders import ROLES
from rules.languages import LANGUAGES, conventions, word_file

_JOINTS = (*w.JOINTS, w.THEN, w.PAUSE)
_SUBJECTS = (w.SHIP, w.REST, w.ALL, w.CLASSES)
_IN_A_LIST = (*_SUBJECTS, *w.JOINTS, w.THE, w.CLASS, w.PLAYER, w.PLUS, w.OPEN, w.CLOSE)
_OPENING = (w.LITTLE, w.KEEP, w.TO, w.SHIPS, w.FIGURE)
_LEADING = (w.VERB, *w.EDITS, w.SEND, w.READY, w.NOT_READY)
_NO_USE_FOR_SOLDIERS = {"spies", "counterspy", "repair", "careen", "copper"}
_DAYS = {
    level(day)
    for language in LANGUAGES
    for day in (*conventions(language).days["format"]["wide"].values(), *word_file(language)["dates"]["tomorrow"])
}
_CONTENT = (*_SUBJECTS, w.NATION, w.FIGURE, w.CODE, w.REPAIRS, w.SOLDIERS, w.MEN, w.POINTS)


def statements_on(words: list[Word], roster: Roster, remarked: Sequence[Word] = ()) -> list[Statement]:
    _settle_requests(words)
    line = Statement(_with_free_text(words), roster)
    clauses: list[list[Word]] = [[]]
    for word in line.words:
        clause = clauses[-1]
        if _leads(line, word) and (cut := _cut(line, clause, word)):
            clauses[-1:] = [clause[:cut], clause[cut:]]
        clauses[-1].append(word)
    statements = [Statement(clause, roster, doubt=_doubt(line, clause), remarked=remarked) for clause in clauses]
    for one, other in pairwise(statements):
        one.precedes, other.follows = other, one
    return statements


def _with_free_text(words: list[Word]) -> list[Word]:
    """After `player Montañés:` or `when:`, all up to the next order's semicolon is one word."""
    if len(words) > 1 and "when" in words[0].verbs and _is_a_time(words[1:]):
        start = 4 if words[1].is_(w.OPEN) and words[4:] else 1
        return [*words[:start], joined(words[start:], {w.FREE_TEXT: text_of(words[start:])})]
    free = False
    for index, word in enumerate(words):
        if word.is_(w.COLON) and free and words[index + 1 :]:
            ends = (at for at in range(index + 2, len(words) - 1) if words[at].text == ";" and words[at + 1].verbs)
            text = words[index + 1 : (end := next(ends, len(words)))]
            typed = text[0][w.PLAYER] if len(text) == 1 and text[0].is_(w.PLAYER) else text_of(text)
            return [*words[: index + 1], joined(text, {w.FREE_TEXT: typed}), *_with_free_text(words[end:])]
        asks_for_it = any(ORDERS[verb].form & Form.FREE_TEXT for verb in word.verbs)
        if word.is_(w.DOUBT) and not has(words[index + 1 : index + 2], w.COLON, w.OPEN, w.FLEETS):
            asks_for_it = False  # `when they come: attack`
        free = asks_for_it or (free and not word.is_(w.STOP))
    return words


def _is_a_time(words: list[Word]) -> bool:
    """`when Saturday at 18:00` needs no colon, but `when is turn 3?` and `when they come, attack` are no answers."""
    spoken = words[3 * words[0].is_(w.OPEN) :]
    dated = any(word.is_(w.FIGURE) or level(word.text) in _DAYS for word in spoken)
    other = (w.VERB, w.SHIP, w.NATION, w.TURN, w.QUESTION, w.SOLDIERS, *w.EDITS)
    return dated and not spoken[0].is_(w.COLON) and not any(word.is_(*other) or word.text == "?" for word in spoken)


def _doubt(line: Statement, clause: Sequence[Word]) -> Word | None:
    """A condition or a question covers its whole sentence."""
    sentence: list[Word] = []
    for word in line.words:
        if word.is_(w.STOP) and clause[-1] in sentence:
            break
        sentence = [*sentence, word] if not word.is_(w.STOP) or word in clause[1:] else [word]
    first = next((word for word in sentence if not word.is_(w.STOP, w.GREETING, w.COMMA)), NO_WORD)
    if first.is_(w.QUESTION) and not first.is_(w.SHIP):
        return first
    return next((word for word in among(sentence, w.DOUBT) if not _means_something_else(line, word)), None)


def _settle_requests(words: Sequence[Word]) -> None:
    """`Could you recruit 500?` is no question, but `could we recruit 500, please?` is one."""
    sentence: list[Word] = []
    for word in words:
        sentence = [] if word.is_(w.STOP) else [*sentence, word]
        if word.text == "?" and has(sentence, w.POLITE) and all(q.text.isalpha() for q in among(sentence, w.QUESTION)):
            for mark in (one for one in sentence if one.text in "¿?"):
                mark.meanings = {w.STOP if mark is word else w.LITTLE: True}


def _means_something_else(line: Statement, word: Word) -> bool:
    """`sí`, `when: …`, the `o` of `6x24o`, or a part of a name, as in `build Victoria o Muerte: 34e/1`."""
    following = line.after(word)
    calibre = word.is_(w.PIECES) and not word.space and line.before(word).is_(w.FIGURE)
    ends = word.is_(w.YES, w.PIECES, w.VERB) and following.is_(*w.JOINTS, *w.MARKS, w.FLEETS, w.FREE_TEXT)
    in_a_name = line.after(following).is_(w.COLON) and line.after(following, w.COLON).is_(w.CODE)
    return word.is_(w.SHIP) or calibre or ends or in_a_name


def _leads(line: Statement, word: Word) -> bool:
    """Whether an order could be built round this word."""
    if line.before(word).is_(w.OPEN) and word.is_(w.FLEETS):
        return False
    if word.is_(w.SHIP):
        return bool(word.verbs) and not line.may_be_a_ship(word)
    if line.before(word).is_(w.STOP) and not word.is_(w.STOP):
        sentence = _until(line, word, w.STOP)
        return has(sentence[:1], *_LEADING) or (not has(sentence, *_LEADING) and bool(candidates(line.part(sentence))))
    return word.is_(*_LEADING) or _stands_for_a_verb(line, word)


def _stands_for_a_verb(line: Statement, word: Word) -> bool:
    """A code means building and so many soldiers recruiting, unless the order before has a use for them."""
    if word.is_(w.KEEP):  # `…and keep Bahama and Diana at home`
        sentence = _until(line, word, w.STOP)
        return has(sentence, w.HOME) and all(one.is_(*_IN_A_LIST, w.KEEP, w.TO, w.HOME) for one in sentence)
    if word.is_(w.SOLDIERS) and line.before(word).is_(w.AND, w.COMMA) and line.find(w.CANCEL):
        return True
    if not word.is_(w.CODE) and not (word.is_(w.SOLDIERS) and line.before(word, w.MORE, w.A).is_(w.FIGURE)):
        return False
    earlier = among(line.words[: line.words.index(word)], w.VERB, w.CODE, w.SOLDIERS, w.CANCEL, w.REMOVE, w.SWAP)
    last = earlier[-1] if earlier else NO_WORD
    if word.is_(w.CODE):
        return last is not NO_WORD and not last.is_(w.CODE, w.SWAP) and not {"build", "buy"} & set(last.verbs)
    return last.is_(w.CODE, w.CANCEL, w.REMOVE) or not _NO_USE_FOR_SOLDIERS.isdisjoint(last.verbs)


def _until(line: Statement, first: Word, *ends: Kind[Any]) -> list[Word]:
    return [first, *takewhile(lambda word: not word.is_(*ends), line.beyond(first))]


def _cut(line: Statement, clause: list[Word], lead: Word) -> int | None:
    """Where in the words so far the order that `lead` belongs to begins, unless it is the same order."""
    leads = [word for word in clause if _leads(line, word)]
    if not leads and not candidates(line.part(clause)):
        return None
    after = clause.index(leads[-1]) + 1 if leads else 1
    joints = [index for index in range(after, len(clause)) if clause[index].is_(*_JOINTS)]
    verbs = [verb for word in leads if not word.is_(w.SEND, w.MOVE) or has(clause, w.FIGURE) for verb in word.verbs]
    if _belongs(line, clause, lead, verbs, joints):
        return None
    if stops := [index for index in joints if clause[index].is_(w.STOP)]:
        return stops[-1]
    subjects = [index for index in range(joints[-1] if joints else after, len(clause)) if clause[index].is_(*_SUBJECTS)]
    scouting = "scouts" in lead.verbs and bool(subjects)
    if scouting and clause[subjects[-1] - 1].is_(w.WITH) and has(clause[: subjects[-1]], w.SHIP):
        return subjects[-1] - 1  # `A and B attack France with B as scout`
    if not joints and verbs and lead.verbs and clause[-1].is_(w.NOT) and has(clause[: after - 1], w.NOT):
        return len(clause) - 1  # `no attack no spies`
    if not joints:
        raised = has(leads, w.UP) and not has(clause, w.FIGURE)  # `raise the Britain spying to 0.5`
        return len(clause) if verbs and not raised and _runs_on(line, clause[-1], lead) else None
    return _before_the_subject(line, clause, lead, after, subjects[-1]) if subjects else joints[-1]


def _belongs(line: Statement, clause: list[Word], lead: Word, verbs: list[str], joints: list[int]) -> bool:
    """Whether a second leading word only goes on with the order so far."""
    ahead, sentence = _until(line, lead, *_JOINTS), _until(line, lead, w.STOP)
    so_far = line.part(clause)
    if spared_from_cancelling(so_far) is not None and not so_far.find(w.STOP):
        return True
    if "build" in verbs and has(ahead, w.CALLED) and not has(ahead, w.VERB, w.CODE, w.A):
        return True  # `Build a 74. She shall be called Rayo`
    if "build" in verbs and not so_far.find(w.CODE, w.STOP):
        return has(sentence, w.CODE) and lead.text[0].isupper()  # `build Nueva Guardia 34e/1`
    if verbs and lead.is_(*w.EDITS, w.SEND) and not so_far.find(*_CONTENT, *w.EDITS, w.NOT):
        return not any(word.verbs for word in ahead[1:])  # `In the attack, swap Diana for Bahama`
    if verbs and lead.is_(w.SEND) and not has(ahead, w.VERB, w.NATION):
        verb = next((word for word in sentence if word.verbs and _leads(line, word)), NO_WORD)
        sent_there = line.before(verb).is_(w.TO) and not has(sentence, w.REST)
        return not (so_far.find(*_SUBJECTS) or sent_there) and verbs[0] in (*ROLES, "target")  # `Attack. Take Bahama`
    ending = lead.verbs or (lead.is_(w.REMOVE) and line.before(lead).is_(w.SHIP) and not so_far.find(*w.EDITS))
    if verbs or any(clause[index].is_(w.STOP) for index in joints) or not (ending and joints):
        return False
    if so_far.find(w.POLITE) and all(word.is_(*w.IDLE, *w.EDITS) for word in clause):
        return True  # `Cancel, please, the attack`
    if so_far.find(w.CODE, w.REPAIRS, w.AGAINST, w.SWAP):
        return False
    if not has((*clause[joints[-1] :], *ahead), *_SUBJECTS):  # `Diana sails and raids Britain`
        return has(clause, w.SEND) and has(clause, *_SUBJECTS) and not (candidates(so_far) or has(clause, *w.EDITS))
    listed = line.before(clause[joints[-1]], *_JOINTS).is_(*_SUBJECTS)  # `Remove Diana and Medea from the attack`
    return listed and has(clause[joints[-1] :], *_SUBJECTS)


def _runs_on(line: Statement, last: Word, lead: Word) -> bool:
    """`recruit 500 spy France 0.2 ready` needs no commas."""
    complete = lead.is_(w.READY) and not lead.is_(w.ONLY)
    complete |= bool(lead.verbs) and line.after(lead, w.TO, w.WITH, w.COLON).is_(*_CONTENT)
    return last.is_(*_CONTENT) and complete and not lead.is_(w.SHIP, w.SAILORS, w.WAVES, *w.EDITS)


def _before_the_subject(line: Statement, clause: list[Word], lead: Word, first: int, last: int) -> int | None:
    """In `attack with A and B, C and D defend` the second order's ships follow on from the first's."""
    start = last
    while start > first and clause[start - 1].is_(*_IN_A_LIST):
        start -= 1
    opening = next((at for at in reversed(range(first, start)) if not clause[at].is_(*_OPENING)), None)
    if "scouts" in lead.verbs and clause[start].is_(w.SHIP) and not _is_light(line, clause[start]):
        opening = None  # `attack France - Bahama, Monarca, Diana (scout)`
    if opening is not None and clause[opening].is_(*_JOINTS) and not clause[start].is_(*_JOINTS):
        return opening  # `…and have A and B defend`
    earlier = [index for index in range(first, start + 1) if clause[index].is_(*_JOINTS)]
    listed = has(clause[:start], *_SUBJECTS)
    if earlier and (earlier[-1] == start or listed):
        return earlier[-1]
    joints = [i for i in range(start, last) if clause[i].is_(*w.JOINTS) and not clause[i - 1].is_(*w.JOINTS)]
    for closing, following in pairwise(joints):
        if clause[closing].is_(w.AND):  # a list ends one item after its "and"
            return following
    if len(joints) == 1 or (joints and "scouts" in lead.verbs and not _is_light(line, line.before(clause[joints[-1]]))):
        return joints[-1]
    return None


def _is_light(line: Statement, word: Word) -> bool:
    """Another frigate before the scout could be a second scout."""
    return any(not line.roster.ships[ship].design.of_the_line for ship in word.meanings.get(w.SHIP, ()))
