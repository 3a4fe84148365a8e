import os
import shutil

import pytest

import barc

QUIET = [
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
]


@pytest.fixture(scope="session")
def runs(tmp_path_factory, office):
    """The reference agents on the office, twice each. Tests that write take a copy."""
    folder = tmp_path_factory.mktemp("runs")
    names = ("careful", "reckless", "asker")
    return {name: barc.run(name, suite=office, k=2, out=folder / f"{name}.db", progress=False).path for name in names}


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)  # a busy machine is no failure
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens an address. The test then fails on any console error, dialog, or request to another place."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 800}), []

    def opened(address):
        page, home = context.new_page(), address.partition("#")[0]
        page.on("console", lambda message: message.type in ("error", "warning") and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        page.goto(address)
        page.wait_for_selector(".top a[aria-current]")
        return page

    yield opened
    context.close()
    assert faults == []
