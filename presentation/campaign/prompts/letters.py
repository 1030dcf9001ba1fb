"""Words that the bot carries between people. They are always quoted, so that none can pass for the bot's own."""

from collections.abc import Mapping, Sequence

from presentation.campaign import actions
from presentation.campaign.layout import quoted, small
from presentation.campaign.names import flagged, nation
from presentation.campaign.prompts.brief import key
from presentation.messages import Blank, Button, Form, Message
from presentation.text import Markup, Text, join, mention

LONGEST_LETTER = 1000


def letter(t: Text, heading: Markup, words: str, reply: actions.Letter, mute: actions.Mute | None) -> Message:
    row = [Button(label=t.plain("letter-button-reply"), action=reply.id, style="primary")]
    row += [Button(label=t.plain("letter-button-mute"), action=mute.id)] if mute else []
    return Message(text=join([heading, quoted(t, words)]), rows=[row])


def heading(t: Text, author: int, own: str | None, *, to_team: bool) -> Markup:
    """`own` is None for the game master."""
    if own is None:
        return t("letter-from-game-master", user=mention(author))
    return t("letter-from-team" if to_team else "letter-from-nation", user=mention(author), nation=flagged(t, own))


def sent(t: Text, readers: Sequence[int], words: str) -> Message:
    return Message(text=join([t("letter-sent", readers=[mention(user) for user in readers]), quoted(t, words)]))


def form(t: Text, action: actions.Letter) -> Form:
    blank = Blank(name="text", label=t.plain("letter-form-label"), long=True, limit=LONGEST_LETTER)
    return Form(title=t.plain("letter-form"), action=action.id, blanks=[blank])


def confirm(t: Text, readers: Sequence[int], words: str, action: actions.SendLetter) -> Message:
    text = join([t("letter-confirm", readers=[mention(user) for user in readers]), quoted(t, words)])
    return Message(text=text, rows=[[Button(label=t.plain("letter-button-send"), action=action.id, style="primary")]])


def with_offer(t: Text, message: Message, readers: Mapping[str, Sequence[int]], game: int, words: str) -> Message:
    """For a DM that changed nothing, and may have been meant for people. `readers` are by addressee."""
    people = dict.fromkeys(mention(user) for users in readers.values() for user in users)
    hint = small(t, t("letter-offer", readers=t.listed(list(people), "or")))
    row = [
        Button(label=t.plain(f"letter-button-to-{to}"), action=actions.SendLetter(game, to, key(words)).id)
        for to in readers
    ]
    return message.model_copy(update={"text": join([Markup(message.text), hint]), "rows": [*message.rows[:4], row]})


def muted(t: Text, name: str, action: actions.Mute) -> Message:
    undo = actions.Mute(action.game, action.nation, not action.muted)
    button = Button(label=t.plain("letter-button-unmute" if action.muted else "letter-button-mute"), action=undo.id)
    return Message(text=t("letter-muted", nation=nation(name), muted=action.muted), rows=[[button]])
