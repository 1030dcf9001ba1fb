"""The demo, played in Chromium: `make browser-test`. The dice are the demo's own, and differ each time."""

import re
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.demo.browser import DESKTOP, GEAR, LETTER, PHONE, demo

pytestmark = pytest.mark.browser
either_size = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])

THE_FLAG = "🏁"
SECONDS_TO_THE_REMINDER = 75


def questions(screen):
    answer = screen.page.get_by_role("button", name=re.compile(f"{GEAR.pattern}|{LETTER.pattern}"))
    return screen.messages.filter(has=answer).filter(has_not_text="Only you")


def drive(screen, *, typing=False):
    """One decision: the best destination, or the highest gear of the safest colour."""
    question = questions(screen).last
    if question.get_by_role("button", name=LETTER).count():
        answer, command = question.get_by_role("button", name="A", exact=True), "/move A"
    else:
        gears = question.get_by_role("button", name=GEAR)
        safe = gears.and_(screen.page.locator(".success"))
        answer = safe.last if safe.count() else gears.first
        command = f"/gear {answer.inner_text()[0]}"
    if typing:
        screen.write(command)
    else:
        with screen.acting():
            answer.click()
    expect(screen.page.locator("#notice.error")).to_have_count(0)


def is_over(screen):
    return screen.chat.locator("a[download$='dice.json']").count() > 0


def race_to_the_flag(screen):
    """As whoever the bot is waiting for, typing two decisions in four."""
    for step in count():
        if is_over(screen):
            return
        if (be := screen.notice.get_by_role("button", name=re.compile("^Be "))).count():
            be.click()
            screen.settle()
        elif questions(screen).count():
            drive(screen, typing=step % 4 < 2)
        else:
            screen.page.wait_for_timeout(500)
        screen.photograph("latest")
        assert step < 300, screen.messages.last.inner_text()


def skip_until(screen, shown):
    """Through whatever reminders, councils and battles the dice bring."""
    for skips in count():
        if shown.count():
            return
        assert skips < 100, screen.messages.last.inner_text()
        screen.skip()


@either_size
def test_a_live_race_is_played_to_the_flag_by_typing_and_by_taps(size):
    with demo("race", size=size) as screen:
        expect(screen.button(GEAR).or_(screen.button(LETTER))).to_be_in_viewport()
        screen.photograph("race-opening")
        expect(screen.notice).to_contain_text("You are Ana")
        expect(screen.messages.last.get_by_text("@Ana")).to_be_in_viewport(ratio=1)
        screen.page.wait_for_timeout(20_000)
        drive(screen)
        expect(screen.chat.get_by_text("🎲").last).to_be_in_viewport()

        messages = screen.messages.count()
        expect(screen.messages).to_have_count(messages + 1, timeout=2000 * SECONDS_TO_THE_REMINDER)
        expect(screen.messages.last).to_contain_text("⏰")
        screen.skip()
        expect(screen.chat).to_contain_text("Time ran out")

        race_to_the_flag(screen)
        screen.settle()
        screen.photograph("race-flag")
        expect(screen.messages.last).to_contain_text(THE_FLAG)
        expect(screen.messages.last.get_by_text("Ana").first).to_be_in_viewport()


@either_size
def test_three_people_hold_a_grand_prix(size):
    with demo("championship", size=size) as screen:
        screen.tap("I'm here")
        screen.skip()
        expect(screen.chat).to_contain_text("The grid")
        for driver in ("Cleo", "Ben", "Ana"):
            screen.be(driver)
            screen.write("/race tyres hard")
        race_to_the_flag(screen)
        screen.write("/championship standings")
        table = screen.messages.last.locator("pre").first
        for name in ("Ana", "Ben", "Cleo"):
            expect(table).to_contain_text(name)
        assert max(map(len, table.inner_text().splitlines())) <= 34
        screen.photograph("standings")


@either_size
def test_two_captains_and_the_game_master_play_three_turns(size):
    with demo("campaign", size=size) as screen:
        screen.photograph("campaign-opening")
        screen.tap("Menus")
        screen.choose("Fleets", "Attack")
        screen.tap("France")
        screen.choose("Choose", "Montañés", "Monarca", "Bahama")
        expect(screen.messages.last.locator(".menu b", has_text="Montañés")).to_have_count(0)
        screen.choose("Fleets", "Attack")
        expect(screen.button("Choose")).to_contain_text("Montañés (74), Monarca (74), Bahama (74)")
        screen.photograph("campaign-menus")

        for turn in (1, 2, 3):
            for captain in ("Ana", "Ben"):
                screen.be(captain)
                screen.write(f"defend: rest\nspy {'Netherlands' if captain == 'Ana' else 'France'} 0.1")
                expect(screen.messages.last).to_contain_text("0.1")
            screen.be("Marta")
            screen.open("gazette")
            screen.write("/gm status")
            expect(screen.messages.last).to_contain_text("Britain")
            skip_until(screen, screen.chat.get_by_text(re.compile(f"turn {turn + 1}", re.IGNORECASE)))
            screen.photograph(f"gazette-{turn}")
            screen.open("DMs")
        screen.be("Ana")
        expect(screen.chat).to_contain_text("turn 4")


def test_the_page_works_by_keyboard_and_after_a_reload():
    with demo("race", size=DESKTOP) as screen:
        keyboard = screen.page.keyboard
        screen.be("Marta")
        screen.composer.focus()
        keyboard.type("/sett")
        expect(screen.page.get_by_role("option", name="/settings")).to_be_visible()
        keyboard.press("Tab")
        keyboard.type("timezone:madr")
        expect(screen.page.get_by_role("listbox").get_by_role("option")).to_have_text(["Europe/Madrid"])
        keyboard.press("ArrowDown")
        keyboard.press("Enter")
        with screen.acting():
            keyboard.press("Enter")
        expect(screen.messages.last).to_contain_text("Europe/Madrid")

        screen.write("/gaer 4")
        expect(screen.notice).to_contain_text("Try /gear")
        expect(screen.composer).to_have_value("/gaer 4")

        screen.composer.fill("<img src=x> one")
        keyboard.press("Shift+Enter")
        keyboard.type("two")
        screen.page.reload()
        expect(screen.composer).to_have_value("<img src=x> one\ntwo")
        with screen.acting():
            screen.composer.press("Enter")
        expect(screen.messages.last).to_contain_text(re.compile(r"Marta.*<img src=x> one\s*two"))
        sent = screen.messages.last.locator("time")
        in_tokyo = datetime.fromisoformat(sent.get_attribute("datetime")).astimezone(ZoneInfo("Asia/Tokyo"))
        expect(sent).to_have_text(re.compile(f"0?{in_tokyo.hour}:{in_tokyo:%M}"))


def test_a_captain_uses_a_form_and_a_file_in_spanish(tmp_path):
    with demo("campaign", "--language", "es") as screen:
        expect(screen.page.get_by_label("Ser otra persona")).to_be_visible()
        screen.tap("Editar")
        screen.dialog.get_by_role("textbox").fill("defensa: el resto\nespiar Inglaterra 0,3")
        with screen.acting():
            screen.dialog.get_by_role("button", name="Enviar").click()
        expect(screen.chat.get_by_text("0,3").last).to_be_in_viewport()

        (tmp_path / "órdenes.txt").write_text("reclutar 700", encoding="utf-8")
        screen.page.locator("input[type=file]").set_input_files(tmp_path / "órdenes.txt")
        screen.write("")
        expect(screen.messages.last).to_contain_text("700")
        with screen.page.expect_download() as download:
            screen.chat.get_by_role("link", name="órdenes.txt").click()
        assert download.value.path().read_text(encoding="utf-8") == "reclutar 700"
