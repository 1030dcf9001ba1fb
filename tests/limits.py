"""Discord's limits that the simulator does not enforce. Every simulated test is held to them."""

import re

from discord import Locale

from rules.languages import DEFAULT_LANGUAGE, language_for

TRANSLATED = {locale.value for locale in Locale if language_for(locale.value) not in (None, DEFAULT_LANGUAGE)}
UNSERVED = {locale.value for locale in Locale if language_for(locale.value) is None}
MAX_FILE = 10 * 2**20
_NAME = re.compile(r"[-_a-z0-9]{1,32}")


def check_request(request):
    body = request.json
    if request.path.endswith("/commands"):
        for command in body:
            assert check_command(command) <= 8000, f"/{command['name']} is too long"
            assert command["contexts"] == ([0, 1] if command["dm_permission"] else [0]), "Discord goes by contexts"
    elif isinstance(body, dict):
        check_message(body.get("data") or body)


def check_command(node):
    """Returns the characters that count towards a command's limit: the longest translation of each field."""
    assert _NAME.fullmatch(node["name"]), node["name"]
    assert not node.get("name_localizations"), "names are the same in every language"
    size = len(node["name"]) + _longest(node, "description")
    assert len(node.get("options", ())) <= 25
    assert len(node.get("choices", ())) <= 25
    size += sum(_longest(choice, "name") + len(str(choice["value"])) for choice in node.get("choices", ()))
    return size + sum(check_command(option) for option in node.get("options", ()))


def check_message(body):
    assert len((body.get("content") or "").encode("utf-16-le")) // 2 <= 2000
    assert len(body.get("attachments") or ()) <= 10
    assert len(str(body.get("nonce", ""))) <= 25
    assert len(body.get("choices", ())) <= 25
    assert all(1 <= len(choice["name"]) <= 100 >= len(str(choice["value"])) for choice in body.get("choices", ()))
    assert len(body.get("allowed_mentions", {}).get("users", ())) <= 100
    for holder in body.get("components") or ():
        for component in holder.get("components") or [holder["component"]]:
            _check_component(component)
    if body.get("content"):
        assert body["allowed_mentions"]["parse"] == [], "text may only ping the users that it lists"


def _check_component(component):
    if options := component.get("options"):
        assert sum(option["default"] for option in options) <= component["max_values"] <= len(options), component
        assert component["min_values"] or not component["required"], "a menu that may be left empty is not required"
    assert len(component.get("value", "")) <= component.get("max_length", 4000), component


def _longest(node, field):
    translations = node.get(f"{field}_localizations") or {}
    assert field == "name" or set(translations) in (TRANSLATED, TRANSLATED | UNSERVED), node["name"]
    lengths = [len(text) for text in (node[field], *translations.values())]
    assert 1 <= min(lengths) <= max(lengths) <= 100, node
    return max(lengths)
