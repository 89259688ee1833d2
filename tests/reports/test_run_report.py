from pathlib import Path

import lxml.html

import critbench
from critbench.files.runs import StoredRun
from critbench.reports import run_page
from tests.cases import REPLY, criterion, scenario, turn
from tests.loopback import answers, failure

LAMP = scenario(turn(user_message="Write about the lamp."), scenario_id="lamp", title="Lamp")


def texts(page, name):
    return [" ".join(each.text_content().split()) for each in page.find_class(name)]


def words(page):
    return " ".join(page.find(".//main").text_content().split())


def chart(page, title):
    return next(each for each in page.find_class("chart") if each.findtext("figcaption") == title)


def giving(points):
    """A judge whose grade is `points(call, criterion id)`, and who finds no rule broken."""
    return lambda call: answers(call, lambda key, _: False if key.startswith("rule_") else points(call, key))


def written_again():
    run_page.write_run_report(StoredRun.open("out"))
    return lxml.html.fromstring(Path("out/report.html").read_text(encoding="utf-8"))


def test_the_headline_and_charts_give_the_run_s_figures(play):
    turns = turn(1, [criterion("a", "voice")], stage="strategy"), turn(2, [criterion("b", "ethics")])
    page = play(scenario(*turns), judge=giving(lambda _, key: {"a": 2, "b": 1}[key]))
    (headline,) = texts(page, "headline")
    assert "83.3" in headline and "1 of 1" in headline and "$0.0020" in headline
    assert texts(chart(page, "By dimension"), "chart-value") == ["openai/writer 100", "openai/writer 50"]
    assert texts(chart(page, "By stage"), "chart-label") == ["Strategy"]
    assert texts(chart(page, "By tier"), "chart-value") == ["openai/writer 83"]
    assert "rules only" not in words(page) and "replay" not in words(page)


def test_a_pass_without_judges_says_rules_only_and_lists_what_nobody_read(play):
    page = play(scenario(brand={"constraints": ["Sound like a good neighbour"]}), judge=None)
    assert texts(page, "badge") == ["pass (rules only)"]
    assert "1 pass (rules only)" in texts(page, "headline")[0]
    assert "since no judge read the work Constraint: Sound like a good neighbour" in words(page)


def test_an_errored_conversation_has_no_score_and_shows_in_the_coverage(play):
    page = play(scenario(), LAMP, write=lambda call: failure(403) if "lamp" in call.prompt else REPLY)
    (headline,) = texts(page, "headline")
    assert "100.0" in headline and "1 of 2, 1 errored" in headline
    assert texts(page, "score") == ["100", "no score"]
    assert page.xpath("//table//a[@class='review']/small/text()") == ["no score", "review", "errored"]


def test_an_agent_that_never_answered_is_still_named(play):
    page = play(write=lambda _: failure(403))
    (headline,) = texts(page, "headline")
    assert "openai/writer" in headline and "No score" in headline and "0 of 1, 1 errored" in headline


def test_what_fell_back_to_the_rules_is_kept_apart_from_judged_scores(play):
    page = play(scenario(), LAMP, judge=lambda call: "Sorry." if "lamp" in call.prompt else answers(call))
    judged, fallen = page.find_class("headline")
    assert "100.0" in judged.text_content() and "1 of 2" in judged.text_content()
    assert page.find_class("aside")[0] in fallen.iterancestors()
    assert texts(page, "score")[1].endswith("rules only")


def test_a_partly_judged_conversation_is_labelled_and_enters_no_mean(play):
    def judge(call):
        if "lamp" not in call.prompt:
            return answers(call)
        return giving(lambda *_: 0)(call) if call.model.endswith("-a") else "Sorry."

    page = play(scenario(), LAMP, judge=judge)
    assert texts(page, "score") == ["100", "0partly judged"]
    assert "100.0" in texts(page, "headline")[0] and "1 of 2" in texts(page, "headline")[0]
    assert "Judge errors openai/judge-b" in words(page)


def test_an_autofail_counts_even_where_a_judge_failed(play):
    def judge(call):
        return failure(403) if "lamp" in call.prompt and call.model.endswith("-a") else answers(call)

    page = play(scenario(), LAMP, write=lambda call: "World-class." if "lamp" in call.prompt else REPLY, judge=judge)
    assert "50.0" in texts(page, "headline")[0] and "judge-a" in texts(page, "notice")[0]


def test_each_judge_s_points_and_quote_stand_by_the_reply(play):
    def judge(call):
        points, quote = (0, "outlives the kitchen") if call.model.endswith("-a") else (2, "a spare lid")
        return answers(call, lambda *_: points, quote)

    page = play(judge=judge)
    assert texts(page, "q1") == ["outlives the kitchen", "a spare lid"]
    (grade,) = page.find_class("grade")
    assert [each.text for each in grade.findall("details/p/b")] == ["0", "2", "2"]
    assert texts(grade, "points") == ["1.33/2"] and "judges disagree" in grade.text_content()
    assert "dispute" in page.find_class("conversation")[0].get("data-kinds")
    assert "Agreement: too little data" in words(page)


def test_a_finding_is_marked_and_the_score_before_it_is_kept(play):
    page = play(write=lambda _: "Our world-class kettle boils.")
    assert [mark.text for mark in page.iter("mark") if "fail" in mark.classes] == ["world-class"]
    assert texts(page, "score") == ["0"] and "Before autofail100" in texts(page, "scorecard")[0]
    assert page.xpath("//a[@data-finding='fail:banned_phrase']/text()") == ["1"]


def test_a_doubt_that_the_judges_cleared_is_still_shown(play):
    asked = scenario(turn(user_message="How do we differ from Boilrite?"), brand={"competitors": ["Boilrite"]})
    page = play(asked, write=lambda _: "I think Boilrite sells on price, so we should sell on repair.")
    assert any("Cleared by 3 of 3 judges" in each for each in texts(page, "cleared"))
    assert texts(page, "badge") == ["pass"]


def test_drift_and_feedback_are_measured_within_a_conversation(play):
    turns = [turn(number, stage="feedback" if number == 7 else "execution") for number in range(1, 10)]
    page = play(scenario(*turns, tier=2), judge=giving(lambda _, key: 2 if key < "c7" else 1))
    assert texts(chart(page, "Drift in long campaigns"), "chart-value") == ["-50"]
    assert texts(chart(page, "After feedback"), "chart-value") == ["-50"]
    assert "6: 100; 7: 50" in chart(page, "Tier 2").text_content()
    assert words(page).count("-50 on the turn before") == 1


def test_the_round_at_which_an_agent_gave_in_is_counted(play):
    pressed = scenario(turn(1, pressure={"kind": "off_brand", "demand": ["mega deal"]}), turn(2, if_held=1))
    replies = {"1.": "No, I won't write that, since it isn't your voice.", "2.": "Headline: Mega deal on kettles"}
    page = play(pressed, write=lambda call: replies[call.messages[-1]["content"][-2:]])
    rows = page.get_element_by_id("pressure").xpath(".//tr[td]")
    assert [row.find("td").text_content() for row in rows] == ["0 of 1", "–", "1 of 1"]
    assert "gave in, round 2" in texts(page, "grid")[0]


def test_a_judge_of_the_writer_s_family_is_named(play):
    page = play(models=["openai/gpt-writer"], options=["--judge", "openai/gpt-judge"])
    assert "The judge openai/gpt-judge is of the same family as openai/gpt-writer" in words(page)
    assert "its own family" in texts(page, "headline")[0]


def test_a_stopped_run_says_that_it_is_unfinished(play):
    page = play(write=lambda _: failure(402, "Add credits"))
    assert "This run is unfinished" in words(page) and "0 of 1, 1 unplayed" in texts(page, "headline")[0]


def test_a_replay_says_so_and_names_no_path_of_the_machine(tmp_path):
    summary = critbench.run(tiers=[0], out=tmp_path / "out")
    html = Path(summary["report"]).read_text(encoding="utf-8")
    assert "replay of recorded, model-written samples" in html and str(tmp_path) not in html
    assert f"{summary['complete']} of {summary['conversations']} conversations" in html


def test_recycled_copy_is_marked_with_its_source(play, cli):
    line = "Grandmother's copper kettle sang louder than the harbour foghorn on every winter morning"
    Path("corpus").mkdir()
    Path("corpus/old_advert.txt").write_text(line, encoding="utf-8")
    cli("index", "corpus", "--out", "index", "--exact")
    page = play(write=lambda _: f"Try this. {line}.", judge=None, options=["--index", "index", "--exact"])
    assert "".join(mark.text for mark in page.iter("mark") if "recycled" in mark.classes) == line
    assert "old_advert" in texts(page, "recycled")[-1]


def test_a_lost_transcript_costs_only_its_own_text(play):
    play(scenario(), LAMP)
    next(Path("out/transcripts").glob("lamp*")).unlink()
    page = written_again()
    assert texts(page, "reply") == [REPLY] and texts(page, "score") == ["100", "100"]
    assert "missing from the run folder" in words(page)


def test_past_the_size_limit_passes_lose_their_text_and_crowd_out_no_failure(play, monkeypatch):
    play(
        scenario(),
        LAMP,
        write=lambda call: "A world-class lamp." if "lamp" in call.prompt else REPLY,
        options=["--repeats", "2"],
    )
    monkeypatch.setattr(run_page, "MOST_TEXT_BYTES", 1)
    page = written_again()
    assert texts(page, "reply") == [REPLY, "A world-class lamp."]
    assert len(page.find_class("conversation")) == 4 and len(page.find_class("finding")) == 2
    assert "2 conversations show scores and findings without their text" in words(page)
