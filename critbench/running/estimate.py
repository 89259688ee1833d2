"""A dry run: the real prompts, built around replies of an assumed length."""

from critbench.grading.judging import Examination
from critbench.llm.plan import Plan, assumed_reply, count_tokens
from critbench.model.scenario import Scenario
from critbench.model.transcript import Conversation, Exchange, Message
from critbench.running.agents import ModelAgent
from critbench.running.engine import Run
from critbench.running.prompts import agent_chat, client_request

_CLIENT_ANSWER_WORDS = 60


def estimate_run(run: Run) -> Plan:
    """Counts every branch as taken, and nothing as cached or already done."""
    plan = Plan(run.scorer.config.prices)
    conversations = [sitting.scenario for sitting in run.sittings() if sitting.repeat == 1]
    plan.counts = {
        "scenarios": len(run.scenarios),
        "conversations": run.total,
        "turns": run.repeats * sum(len(scenario.turns) for scenario in conversations),
    }
    plan.items = [
        {"scenario_id": scenario.scenario_id, "tier": scenario.tier, "turns": len(scenario.turns)}
        for scenario in run.scenarios
    ]
    for scenario in run.scenarios:
        times = run.repeats * sum(played is scenario for played in conversations)
        conversation = _add_turns(plan, run, scenario, times)
        for paper in Examination(conversation, []).papers:
            paper.add_to(plan, run.judges, run.scorer.config.judge, times)
    if own := [agent.name for agent in run.agents if not isinstance(agent, ModelAgent)]:
        plan.notes.append(f"What {', '.join(own)} spends is not counted here, and is outside the cost cap.")
    return plan


def _add_turns(plan: Plan, run: Run, scenario: Scenario, times: int) -> Conversation:
    reply, conversation, lines = assumed_reply(), Conversation(scenario), list[Message]()
    for turn in scenario.turns:
        request = turn.message()
        if run.client_model and lines:
            answers = assumed_reply(_CLIENT_ANSWER_WORDS)
            asked = client_request(run.client_model, run.scorer.config.client, scenario, lines, request)
            plan.add("client", asked, count_tokens(answers), times)
            request = f"{answers}\n\n{request}"
        lines.append(Message(role="user", content=request))
        for agent in run.agents:
            if isinstance(agent, ModelAgent):
                plan.add("writer", agent.request(agent_chat(scenario, lines)), count_tokens(reply), run.repeats)
        lines.append(Message(role="assistant", content=reply))
        conversation.exchanges.append(Exchange(turn, f"turn {turn.turn_number}", request, reply))
    return conversation
