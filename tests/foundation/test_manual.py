import re

import pytest

from presentation.manual import HELP_PAGES, TOPICS, answer_to, help_page, rule_page, title
from presentation.text import Text
from rules.languages import LANGUAGES, LOCALES
from tests.simulator import buttons, menus, said, simulate


@pytest.fixture
async def sim(tmp_path):
    async with simulate(tmp_path / "club.db") as simulator:
        yield simulator


async def test_help_is_private_and_its_buttons_turn_the_page(sim):
    ana = sim.member("Ana", locale="es-ES")
    reply = (await ana.slash(sim.channel, "help")).response
    assert "Para correr ya" in reply.content
    await ana.click(reply, custom_id=buttons(reply)["⚓ Campaña"])
    assert "atacar Francia" in reply.content
    assert sim.public() == []


async def test_a_rule_is_found_by_a_word_by_a_suggestion_and_from_the_menus(sim):
    ana = sim.member("Ana")
    assert "3 more spaces" in said(await ana.slash(sim.channel, "rules", topic="rebufo"))
    assert (await ana.autocomplete(sim.channel, "rules", "topic", "carr"))[0]["name"] in ("Lanes", "Carronades")
    reply = (await ana.slash(sim.channel, "rules")).response
    await ana.select(reply, ["spies"], custom_id=menus(reply)[2].custom_id)
    assert "From 0.1 points" in reply.content


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("spin", "overshoot"),
        ("NEUMATICOS", "tyres"),
        ("pit", "pits"),
        ("slipstrem", "slipstream"),
        ("cobre", "navigability"),
        ("naval campaign", "campaign"),
        ("campaña naval", "campaign"),
        ("autopilot", "autopilot"),
        ("piloto automático", "autopilot"),
        ("undo", "steward"),
        ("how do I win?", "winning"),
        ("wind", "surprise"),
        ("how much does it cost to repair a mast", "repairs"),
        ("campaign spies", "spies"),
        ("two to one", "priority"),
        ("what happens when it rains", "weather"),
        ("pit stop", "pits"),
        ("what happens when my tyres run out", "tyres"),
        ("can I overtake", "lanes"),
        ("I went too fast through the bend", "overshoot"),
        ("me quedé sin ruedas", "tyres"),
        ("what if I miss a race", "absences"),
    ],
)
def test_words_as_people_type_them_find_their_rule(typed, topic):
    t = Text("en")
    assert rule_page(t, typed).text.startswith(f"**{title(t, topic)}**")


@pytest.mark.parametrize(("typed", "page"), [("Grand Prix", "championship"), ("formula d", "race"), ("gm", "campaign")])
def test_a_help_page_is_found_as_a_rule_is(typed, page):
    assert rule_page(Text("en"), typed) == help_page(Text("en"), page)


@pytest.mark.parametrize("typed", ["pizza", "best pizza in town", "safety lights", "the", "?", "submarinos", "nitro"])
def test_no_rule_is_given_for_what_none_is_about(typed):
    assert rule_page(Text("en"), typed).text.startswith("No rule goes by")


@pytest.mark.parametrize(
    ("dm", "topic"),
    [
        ("how do I win?", "winning"),
        ("¿cómo se gana?", "winning"),
        ("Who wins the war", "winning"),
        ("rules", "campaign"),
        ("help rules", "campaign"),
        ("Reglas", "campaign"),
        ("how do I play??", "campaign"),
        ("rules spies", "spies"),
        ("hi, what do I do?", "campaign"),
        ("hang on, what am I meant to do?", "campaign"),
        ("I'm lost", "campaign"),
        ("Buenas tardes, ¿qué tengo que hacer?", "campaign"),
        ("bon dia! què he de fer?", "campaign"),
        ("how many points do I have", "income"),
        ("how much does a ship cost?", "building"),
        ("what happens if nobody defends?", "conquest"),
        ("how do blockades work?", "blockades"),
        ("¿cómo funciona un bloqueo?", "blockades"),
        ("what are scouts for", "scouts"),
    ],
)
def test_a_question_by_dm_gets_its_rule(dm, topic):
    assert Text("en")(f"rule-{topic}") in answer_to(Text("en"), dm).text


@pytest.mark.parametrize(
    "dm",
    [
        "attack France?",
        "how about an attack",
        "ayuda: Defence",
        "when: Saturday",
        "que ataque el Monarca",
        "como siempre, defensa",
        "how do spies work\nrecruit 500",
        "what a day",
        "attack France, what do I do now?",
        "500 soldiers, what do I do now?",
        "what are my orders?",
    ],
)
def test_what_may_be_an_order_is_left_to_be_read_as_one(dm):
    assert answer_to(Text("en"), dm) is None


async def test_a_question_in_a_races_channel_is_about_racing(sim):
    ana = sim.member("Ana")
    await ana.slash(sim.channel, "race new")
    assert said(await ana.slash(sim.channel, "rules", topic="how do I win")).startswith("**The finish**")
    assert "secret orders" in said(await ana.slash(sim.channel, "rules", topic="naval campaign"))


def test_a_word_that_names_no_rule_gets_the_menus():
    page = rule_page(Text("en"), "@xyzzy")
    assert "No rule goes by “@\u200bxyzzy”" in page.text
    assert sum(len(menu.options) for menu in page.rows) == len(TOPICS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_a_few_lines_and_is_found_by_its_title(language):
    t = Text(language)
    for topic in TOPICS:
        assert t(f"rule-{topic}") in rule_page(t, title(t, topic)).text
        assert len(t(f"rule-{topic}")) < 650


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_names_only_commands_and_buttons_that_exist(sim, language):
    commands = {command.qualified_name for command in sim.bot.tree.walk_commands()}
    catalogue = "".join(file.read_text(encoding="utf-8") for file in (LOCALES / language).rglob("*.ftl"))
    for page in ("start", *HELP_PAGES):
        text = help_page(Text(language), page).text
        for root, first, others in re.findall(r"`/(\w+) ?([a-z]*)[ \d]*`((?: `\w+`)*)", text):
            assert {f"{root} {name}".strip() for name in (first, *re.findall(r"\w+", others))} <= commands
        for label in re.findall(r"(?:[Pp]ress|[Pp]ulsa|then|luego|,? or| o) \*\*(.+?)\*\*", text):
            assert re.search(rf"= \W*{label}$", catalogue, re.MULTILINE), label
