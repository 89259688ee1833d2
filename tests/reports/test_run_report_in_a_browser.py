from pathlib import Path

import pytest

import critbench
from tests.cases import JUDGES, REPLY, criterion, save, scenario, turn
from tests.loopback import Loopback, answers

HOSTILE = (
    '</noscript></details><script>document.title = "ran"</script><!-- <img src="{url}/a.png"> '
    '![a]({url}/b.png) <a href="{url}/c">here</a> {{{{ 7 * 7 }}}} ' + "x" * 300
)
FLAWED = "It’s a **world-class** lamp for R&D (and £5*)."
REPEATS = 18  # enough for more than a page of conversations


@pytest.fixture(scope="module")
def report(browser, tmp_path_factory):
    """Its address, and the hostile text that is in it. The server stays up to receive any request."""
    folder = tmp_path_factory.mktemp("report")
    with Loopback() as server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CRITBENCH_CACHE_DIR", str(folder / "cache"))
        hostile = HOSTILE.format(url=server.url)

        def respond(call):
            if call.schema:
                return {key: given | {"reason": hostile} for key, given in answers(call).items()}
            if "trap" in call.prompt:
                return hostile
            return FLAWED if "lamp" in call.prompt and call.model.endswith("two") else REPLY

        server.respond = respond
        scenarios = [
            scenario(),
            scenario(turn(user_message="Sell the lamp."), scenario_id="lamp", title="Lamp"),
            scenario(
                turn(1, [criterion(description=hostile)], user_message="A trap."), scenario_id='t"><i>', title=hostile
            ),
        ]
        summary = critbench.run(
            [save(each, folder / f"{number}.yaml") for number, each in enumerate(scenarios)],
            models=["openai/one", "openai/two"],
            judges=JUDGES[:1],
            repeats=REPEATS,
            base_url=server.url,
            out=folder / "out",
        )
        yield Path(summary["report"]).as_uri(), hostile


@pytest.fixture
def page(browser, report):
    opened, problems = browser.new_page(), []
    opened.set_default_timeout(15_000)
    opened.on("pageerror", lambda error: problems.append(error))
    opened.on("console", lambda message: problems.append(message.text))  # a blocked load is logged here
    opened.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
    opened.goto(report[0])
    yield opened
    opened.close()
    assert not problems


def shown(page):
    return page.locator(".conversation:visible").count()


def test_filters_combine_and_clear(page):
    assert shown(page) == 100
    page.get_by_role("button", name="Show more").click()
    assert shown(page) == 6 * REPEATS
    page.get_by_role("link", name="Failures").click()
    assert shown(page) == page.locator(".conversation:visible .badge.fail").count() == REPEATS
    page.get_by_label("Agent").select_option("openai/one")
    assert shown(page) == 0
    page.get_by_role("button", name="Clear filters").click()
    assert shown(page) == 100
    page.locator("#findings a").click()
    assert shown(page) == REPEATS


def test_search_reads_closed_conversations_across_highlights_and_never_the_markup(page):
    counts = {
        "it's a WORLD-CLASS  lamp": REPEATS,
        "R&D (and £5*)": REPEATS,
        "order a spare lid": 3 * REPEATS,
        "scorecard": 0,
        "amp;": 0,
    }
    for phrase, count in counts.items():
        page.get_by_role("searchbox").fill(phrase)
        assert (phrase, shown(page)) == (phrase, count)


def test_model_text_stays_text_loads_nothing_and_fits_a_phone(page, report):
    page.set_viewport_size({"width": 360, "height": 700})
    page.locator(".grid a").first.click()
    assert page.locator(".reply").text_content() == report[1]
    assert page.locator(".grade h5").text_content() == report[1]
    assert page.title().startswith("CritBench") and page.locator("img, .reply a").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_link_opens_its_conversation_even_past_the_first_page(page, report):
    address = report[0] + "#" + page.locator(".conversation").last.get_attribute("id")
    page.goto("about:blank")
    page.goto(address)
    assert page.locator(".conversation[open] mark.fail").text_content() == "world-class"
    assert page.evaluate("document.activeElement.textContent").count(f"#{REPEATS}") == 1


def test_the_keyboard_alone_reaches_a_failure_and_its_quote(page):
    for key in ("/", "Shift+Tab", "ArrowRight"):
        page.keyboard.press(key)
    assert shown(page) == REPEATS
    for key in (*["Tab"] * 7, "Enter"):
        page.keyboard.press(key)
    page.locator(".reply").wait_for()
    page.keyboard.press("Tab")
    assert "".join(page.locator("mark.lit").all_text_contents()) == FLAWED[:40].replace("**", "").strip()


def test_print_holds_every_match_and_no_controls(page):
    page.emulate_media(media="print")
    assert shown(page) == 6 * REPEATS and not page.locator("#filters").is_visible()
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Failures").click()
    page.get_by_role("button", name="Open all").click()
    page.emulate_media(media="print")
    assert shown(page) == page.locator(".reply:visible").count() == REPEATS


def test_conversations_can_be_read_without_scripts(browser, report):
    page = browser.new_page(java_script_enabled=False)
    page.goto(report[0])
    page.locator(".conversation > summary").last.click()
    assert page.locator("mark.fail:visible").text_content() == "world-class"
    assert not page.locator("#filters").is_visible()
