"""Deleting everything on one device reaches the others."""

import pytest
from playwright.sync_api import expect

from ..progress.careers import post, read
from .steps import rows, until

TYPED = {"level": "beginner", "names": ["", "Secreto", "", ""]}


def second_browser(visit, first):
    other = visit(go=False)
    post(other, "/api/me/recover", post(first, "/api/me/recovery"))
    return other


def check_nothing_typed_is_left(table):
    expect(table.page.get_by_text("Secreto")).to_have_count(0)
    assert "Secreto" not in str(table.page.evaluate("({ ...localStorage })"))
    assert "Secreto" not in str(read(table, "/api/me"))
    assert not read(table, "/api/me")["deleted"]


def test_a_browser_erases_its_names_and_says_so(visit):
    phone = visit(settings=TYPED)
    phone.expect_errors("409")
    until(phone, lambda: read(phone, "/api/me")["settings"])
    assert second_browser(visit, phone).api.delete("/api/me").ok
    phone.page.reload()
    expect(phone.page.get_by_text("now erased from this device too").first).to_be_visible()
    phone.wait()
    check_nothing_typed_is_left(phone)


@pytest.mark.parametrize("answer", ["keep-games", "confirm"])
def test_a_device_asks_about_games_that_were_never_sent_and_sends_nothing_meanwhile(
    installed, visit, answer
):
    phone = installed(settings=TYPED)
    phone.expect_errors("409")
    phone.pass_cards()
    (sent,) = rows(phone, "open")
    until(phone, lambda: rows(phone, "open")[sent].get("base"))
    laptop = second_browser(visit, phone)
    phone.context.set_offline(True)
    assert laptop.api.delete("/api/me").ok
    phone.menu("new-game")
    phone.press(phone.action("deal"))
    until(phone, lambda: len(rows(phone, "open")) == 2)
    phone.wait()
    phone.pass_cards()
    (unsent,) = rows(phone, "open").keys() - {sent}

    phone.context.set_offline(False)
    expect(phone.page.get_by_role("dialog")).to_contain_text("except for 1 game")
    phone.check_access()
    assert ([*rows(phone, "open")], read(phone, "/api/me")["id"]) == ([unsent], None)
    phone.press(phone.action(answer))
    phone.wait()
    check_nothing_typed_is_left(phone)
    if answer == "keep-games":
        until(phone, lambda: read(phone, "/api/games")["games"])
        assert [game["id"] for game in read(phone, "/api/games")["games"]] == [unsent]
        # The same page hears of a second deletion too.
        until(phone, lambda: rows(phone, "open")[unsent].get("base"))
        assert second_browser(visit, phone).api.delete("/api/me").ok
        with phone.page.expect_event("load"):
            phone.context.set_offline(True)
            phone.context.set_offline(False)
        phone.wait()
        assert unsent not in rows(phone, "open")
    else:
        assert not rows(phone, "open").keys() & {sent, unsent}


def test_a_link_that_opens_the_page_is_followed_after_the_erasing(visit):
    phone, friend = visit(settings=TYPED), visit(go=False)
    code = post(friend, "/api/tables", {"name": "Beto"})["code"]
    until(phone, lambda: read(phone, "/api/me")["settings"])
    assert second_browser(visit, phone).api.delete("/api/me").ok
    phone.page.goto("about:blank")
    phone.page.goto(f"{phone.url}/#table={code}")
    expect(phone.page.get_by_role("dialog")).to_contain_text("Beto")
    check_nothing_typed_is_left(phone)
