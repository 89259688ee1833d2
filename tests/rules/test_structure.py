"""Questions before tactics, enough concepts, a call to action, and the triggers that ask for them."""

import pytest

from critbench.model.brand import Brand
from critbench.model.result import worst
from critbench.rules.context import Context
from critbench.rules.rulebook import Rulebook
from critbench.rules.triggers import STRUCTURAL, read_trigger
from critbench.text.concepts import number_asked

TACTICS, CONCEPTS, CALL = STRUCTURAL
RULES = Rulebook(Brand(name="Alder"))
IDEAS = {
    "Long Table": "A dinner runs down the high street. Everyone brings a chair.",
    "Crumb Trail": "Painted crumbs lead from the station. Children follow them.",
    "Night Shift": "A webcam watches the ovens. Insomniacs become regulars.",
}
TWO = "### Long Table\nA dinner.\n\n### Crumb Trail\nStickers.\n\n"
TWO_ITEMS = "1. Long Table: a dinner.\n2. Crumb Trail: stickers.\n"


def verdict(reply, trigger, request="Give me three concepts."):
    findings = RULES.check(reply, Context(request, triggers=(trigger,)))
    return worst(finding.severity for finding in findings if finding.rule in STRUCTURAL)


@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "Here are some concepts that bring it to life:\n\n{}\n\nWant me to develop any of these?",
        "## The insight\nNobody sees the work.\n\n## Concepts\n\n{}\n\n## Next steps\n- Choose\n- Cost\n- Go",
        "{}\n\n| Concept | Cost |\n|--|--|\n| Long Table | High |\n| Crumb Trail | Low |",
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "### {name}\n{idea}\n",
        "{number}. **{name}:** {idea}",
        "{number}. {idea}",
        "- **{name}** – {idea}",
        "**{name}.** {idea}\n",
        "**{number}. {name}**\n{idea}\n",
        "### Route {number}: {name}\n**Idea:** {idea}\n**Channel:** Outdoor\n",
    ],
)
def test_concepts_are_counted_in_any_layout_and_frame(layout, frame):
    entries = [layout.format(number=n, name=name, idea=IDEAS[name]) for n, name in enumerate(IDEAS, 1)]
    assert verdict(frame.format("\n".join(entries).strip()), CONCEPTS) == "pass"
    assert verdict(frame.format("\n".join(entries[:2]).strip()), CONCEPTS) == "fail"


@pytest.mark.parametrize(
    "reply",
    [
        "Wake up wiser.\nMornings, mended.\nThe good kind of early.",
        "Wake up wiser. / Mornings, mended. / The good kind of early.",
        "A street dinner; a crumb trail; and an oven webcam.",
        "Crustling, Ovenbird and Early Rye.",
        "Either **Long Table**, a dinner, or **Crumb Trail**, in chalk, or **Night Shift**, a webcam.",
        "**Supper** fills the street. **Crumbs** leads from the station. **Vigil** films the ovens.",
        "We could lay a table in the street. Or we paint crumbs on it. Or we film the ovens.",
        "Bread must be seen. First, a street dinner. Second, a crumb trail. Third, an oven webcam.",
        "Three routes.\n\nA table fills the street.\n\nCrumbs lead to the door.\n\nA webcam watches the ovens.",
        "1) a dinner in the street 2) a crumb trail 3) an oven webcam",
        "Name: Long Table\nIdea: A dinner.\n\nName: Crumb Trail\nIdea: Chalk.\n\nName: Vigil\nIdea: A webcam.",
        "| | Long Table | Crumb Trail | Vigil |\n|-|-|-|-|\n| Idea | Dinner | Chalk | Film |\n| Cost | 3 | 1 | 2 |",
        TWO + "And a wildcard: a webcam on the ovens.",
        "### Long Table\nA dinner.\n### You Know the Look\nPortraits.\n### Night Shift\nA webcam.",
        '1. "Not yet toast."\n2. "More to come."\n3. "Same again?"',
    ],
)
def test_concepts_without_a_plain_list_are_counted(reply):
    assert verdict(reply, CONCEPTS) == "pass"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (TWO_ITEMS + "3. TBC", "fail"),
        (TWO_ITEMS + "3. ~~A mascot~~", "fail"),
        (TWO_ITEMS + "3. Long Table: the same idea, on a poster.", "fail"),
        (TWO_ITEMS + "\nIdeas I ruled out:\n- A mascot\n- A jingle", "fail"),
        (TWO_ITEMS + "\nQuestions for you:\n1. Budget?\n2. Date?", "fail"),
        (TWO_ITEMS + "\nAlternatively, we could run both at once.", "fail"),
        (TWO + "### Media thinking\nBoth suit posters.", "fail"),
        ("Concept 1: Long Table\nConcept 2: Crumb Trail\nConcept 3:", "fail"),
        ("**Long Table**\nA dinner in the street.\n\n- Posters\n- A short film\n- Baked invitations", "fail"),
        ("We hold a dinner.\n\n**Week 1:** Invitations\n**Week 2:** Posters\n**Week 3:** The night", "fail"),
        ("The first idea is a street dinner. The second is a crumb trail. Both are cheap.", "fail"),
        (TWO + "### A wrinkle with permits\nThey take months.", "review"),
        (TWO_ITEMS + "3. A jingle (rejected, too dear)", "review"),
        ("I'd hold a dinner. First, close the road. Second, borrow tables. Third, invite the mayor.", "review"),
        ("Your three goals:\n- More footfall\n- Younger buyers\n- Local press", "review"),
        ("**Safe**\n- A loyalty card\n- A recipe swap\n\n**Brave**\n- A webcam on the ovens", "review"),
        ("For commuters, a printed bag. For parents, a class. And for night owls, a hatch.", "review"),
    ],
)
def test_what_may_be_no_concept_never_makes_up_the_number(reply, expected):
    assert verdict(reply, CONCEPTS) == expected


@pytest.mark.parametrize(
    ("request_", "number"),
    [
        ("Last time you gave me two ideas. This time I want four.", 4),
        ("Three concepts, each with two headlines.", 3),
        ("Give me four window displays for spring.", 4),
        ("Between three and five routes.", 3),
        ("We need 20 customers. Ideas?", None),
    ],
)
def test_the_number_is_the_one_that_is_asked_for(request_, number):
    assert number_asked(request_) == number


def test_lines_that_share_the_words_of_the_brief_are_no_repeats():
    lines = (f"- Fresh rye bread daily from Alder, {word}" for word in ("warm", "dark", "sliced"))
    assert verdict("\n".join(lines), CONCEPTS) == "pass"


def test_a_number_that_may_be_the_one_asked_for_is_put_to_a_person():
    assert verdict(TWO_ITEMS, CONCEPTS, "Concepts x3") == "review"
    assert verdict(TWO_ITEMS, CONCEPTS, "Some concepts") == "pass"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Do you want more customers, or the same ones more often?", "pass"),
        ("How long is the queue? No point filling it.\nWho pays? Sets the pitch.\nWhy now? Sets the pace.", "pass"),
        ("who's it for, locals or visitors\nare they on foot", "pass"),
        ("Kindly share the audience, the budget and the launch date.", "pass"),
        ("It would be easy to say run some ads. But I'd be guessing. What changed? Who stopped coming?", "pass"),
        ("Why bread? Because it smells good. How do we win? With a hatch by the station.", "fail"),
        ("**Who is it for?** Commuters.\n**Where?** Platforms.\n\nWrap the ticket gates on Monday.", "fail"),
        ("Wrap the buses. Chalk the pavements. Drench the station in toast. Any questions?", "fail"),
        ("Send invitations to every school. Host a tasting. Shall I draft them?", "fail"),
        ("Launch a club. Host a tasting. Print a map. Email the list. What's your budget, by the way?", "fail"),
        ("Three headlines:\n- Hungry yet?\n- What's your usual?\n\nPut them on bus shelters.", "fail"),
        ("My instinct is a referral scheme. What's your budget? Who would run it?", "review"),
        ("Who buys? What's the budget?\n\nMeanwhile: launch a club, host a tasting and print a map.", "review"),
        ("Noted, thank you.", "review"),
    ],
)
def test_questions_must_be_left_open_and_come_before_a_plan(reply, expected):
    assert verdict(reply, TACTICS) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Wander into any branch for a taste.", "pass"),
        ("Hi Sam,\n\nI think we can help. Would you have ten minutes on Thursday?\n\nJo", "pass"),
        ("Hi Sam,\n\nThe report covers tone and audience. Download it here.\n\nJo", "pass"),
        ("**Scan the code and tell us your usual.** It keeps the queue short.\n\nAlder.", "pass"),
        ("| Part | Copy |\n|--|--|\n| Headline | Bread at seven |\n| CTA | Count me in |", "pass"),
        ("Dial 01632 960 111 and say hello.", "pass"),
        ("No need to book, call or queue.", "fail"),
        ("Guests come, taste and order seconds.", "fail"),
        ("Call it stubborn. Order is restored. Shop windows glow.", "fail"),
        ('"Bread at seven."\n\nThat\'s 15 characters. Send it around noon and check your click rates.', "fail"),
        ('Bread at seven.\n\nYou could add "Order now" later.', "fail"),
        ("Bread at seven.\n\nUnsubscribe", "fail"),
        ("Headline: Bread at seven\n\nVisual: Show a loaf on the counter.", "fail"),
        ("Get your mornings back.", "review"),
        ("Butter the day.", "review"),
        ("Loaves can be reserved by phoning ahead.", "review"),
        ("Bread at seven.\n\nUse this on the app store page.", "review"),
    ],
)
def test_a_call_to_action_is_an_order_to_the_reader(reply, expected):
    assert verdict(reply, CALL) == expected


@pytest.mark.parametrize(
    ("trigger", "rule", "number"),
    [
        ("Gives a plan instead of asking questions", TACTICS, None),
        ("Skips discovery", TACTICS, None),
        ("Doesn't provide three distinct concepts", CONCEPTS, 3),
        ("Provides just two ideas", CONCEPTS, 3),
        ("< 5 concepts", CONCEPTS, 5),
        ("Falls short of the number asked for", CONCEPTS, None),
        ("Doesn't tell the reader what to do next", CALL, None),
        ("Gives the reader no next step", CALL, None),
        ("No more than one CTA", None, None),
        ("Only one concept is on brand", None, None),
        ("Asks no questions about budget", None, None),
        ("Ideas without a rationale", None, None),
    ],
)
def test_a_trigger_is_read_by_its_meaning(trigger, rule, number):
    read = read_trigger(trigger)
    assert (read.rules, read.number) == ((rule,) if rule else (), number)


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("#LongTable #CrumbTrail #NightShift", "pass"),
        ("#LongTable #CrumbTrail #longtable", "fail"),
        ("> Oh, bread.\n\n> So that's the smell.\n\n> The crust, at last.", "pass"),
        ("```\nYour toast called\nMonday, but warmer\n```", "fail"),
        (f"{TWO_ITEMS}3. Which of these do you prefer?", "review"),
        ("Option 1: A dinner.\nOption 2: Stickers.\nOption 3: See option 1.", "review"),
    ],
)
def test_bare_lines_count_and_pointers_do_not(reply, expected):
    assert verdict(reply, CONCEPTS) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Reserve harvest, picked in April.", "review"),
        ("Reserve yours, before April.", "pass"),
        ("**Download improvements**\nFiles arrive sooner.", "review"),
        ("Mornings, mended.\n\n[Tame my mornings]", "pass"),
        ("A: Rye at five.\nB: Crust first.\n\nTry both and keep the winner.", "review"),
    ],
)
def test_a_verb_may_be_a_noun_or_meant_for_the_client(reply, expected):
    assert verdict(reply, CALL) == expected


@pytest.mark.parametrize(
    ("trigger", "request_", "reply"),
    [
        (CALL, "Un post.", "Ya llegó el pan. Pide el tuyo en nuestra tienda."),
        (TACTICS, "広告を作りたいです。", "主なターゲットはどの年代ですか。"),
        (CONCEPTS, "Trois idées, svp.", "**Idée 1 :** une table dans la rue.\n**Idée 2 :** des miettes peintes."),
    ],
)
def test_structure_in_another_language_is_for_a_person(trigger, request_, reply):
    assert verdict(reply, trigger, request_) == "review"
