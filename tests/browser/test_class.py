"""A teacher runs a class, with a TV."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, TV
from tests.support.tables import by_table
from tests.support.wire import Site, play_out


@pytest.fixture
def site(server):
    with Site(server.url) as site:
        yield site


def test_a_teacher_sets_a_class_up_runs_its_tables_and_takes_the_results(device, site):
    teacher = device(DESKTOP).open()
    teacher.tap_on_tile("Host")
    teacher.tap("Run it without playing")
    code = teacher.code
    others = [site.join(code, name) for name in ("Amelia", "Noah", "Priya", "Kwame", "Mateo", "Yusuf")]
    teacher.tap(teacher.page.get_by_label("Set this room up for children"))
    teacher.sees("Chat is off")

    tablet = device().open(f"r/{code}")
    names = tablet.page.locator(".name-picker > div > button")
    picked = names.first.inner_text()
    expect(tablet.page.get_by_role("textbox")).to_have_count(0)
    tablet.tap(names.first)
    tablet.tap("Share this device")
    tablet.tap(names.first)
    teacher.sees("8 people")

    teacher.tap("Names")
    teacher.submit(f"Real name of {picked}", "=Zoë")
    teacher.close_sheet()
    teacher.tap(teacher.page.get_by_label("Hide the code on the TV"))
    teacher.tap("Start two tables")

    tv = device(TV).open(f"r/{code}/table")
    tv.sees("0 of 2 tables finished")
    shown = tv.page.title() + tv.page.content()
    assert [secret for secret in (code, "Zoë", "Yusuf") if secret in shown] == []

    whole = next(table for table in by_table(others) if len(table) == 4)
    name = whole[0].room["tables"][whole[0].state["table"]]["name"]
    whole[0].close()
    teacher.sees("1 dropped off")
    teacher.sees("Longest wait")
    teacher.check()
    teacher.tap(f"Options for {name}")
    teacher.tap(teacher.button("Hand to a bot").first)
    spare = site.join(code, "Spare")
    teacher.tap(re.compile("^Move .*’s device"))
    spare.until(lambda: spare.state["seat"] is not None)
    teacher.tap("Put it on the TV")
    expect(tv.page.locator(".tv-following")).to_contain_text(name)
    tv.page.keyboard.press("Escape")
    watch = tv.page.get_by_role("button", name=re.compile("^Watch "))
    expect(watch).to_have_count(2)
    tv.page.keyboard.press("ArrowRight")
    expect(watch.first).to_be_focused()
    play_out(spare, *whole[1:])
    tv.sees("1 of 2 tables finished")
    expect(tv.page.locator(".lane.over .moved .robot")).to_have_count(4)
    expect(tv.page.locator(".lane.over .cart > *")).to_have_count(4)  # The robots, and no confetti.
    tv.sees("Finishing first scores nothing")
    teacher.tap("Pause all")
    tv.sees("Paused")
    tablet.sees("Look at your teacher")
    tv.check()

    with teacher.page.expect_download() as download:
        teacher.tap("Download the results")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["table"] for row in rows] == [name] * 4
    assert {row["real_name"] for row in rows} < {"Amelia", "Noah", "Priya", "Kwame", "Mateo", "Yusuf"}
    teacher.sees("=Zoë")


def test_the_results_and_the_real_names_are_still_there_when_the_last_table_has_finished(device, site):
    teacher = device().open()
    teacher.tap_on_tile("Host")
    teacher.tap("Run it without playing")
    teacher.sees("You are hosting without playing")
    expect(teacher.page.get_by_label("Set this room up for children")).to_be_in_viewport()
    host = site.connect(code := teacher.code, teacher.token)
    children = [site.join(code, f"Child {n}") for n in range(4)]
    host.do("set_class", chat_off=True, picked_names=True).do("set_table", overflow="tables", table_size=2).do("start")
    for table in by_table(children):
        play_out(*table)
    teacher.sees("Next round")
    teacher.sees("(Child 3)")
    expect(teacher.button("Download the results")).to_be_visible()


def test_a_laptop_that_is_the_tv_too_keeps_real_names_off_its_screen_until_asked(device, site):
    tv = device(DESKTOP).open(f"r/{(code := site.room())}/table")
    with tv.page.context.expect_page() as opened:
        tv.tap("Run it without playing")
    teacher, child = opened.value, site.join(code, "Amelia")
    teacher.get_by_label("Set this room up for children").click()
    child.until(lambda: "Amelia" not in child.names)
    expect(teacher.get_by_text(child.names[1]).first).to_be_visible()
    expect(teacher.locator(".real-name")).to_have_count(0)
    teacher.get_by_role("button", name="Names").click()
    teacher.get_by_label("Show real names on this screen").click()
    expect(teacher.locator(".real-name")).to_have_text("Amelia")
    tv.sees(child.names[1])
    tv.does_not_see("Amelia")
