"""The same job in Inspect AI, run from an environment of its own.

Arguments: URL, a JSON file with the system prompt and turns, the number of conversations, and `turn` or
`conversation`: what one judge call grades.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from statistics import fmean

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig, get_model
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import solver

url, job_file, conversations, unit = sys.argv[1:]
job = json.loads(Path(job_file).read_text())
os.environ |= {"LOOPBACK_BASE_URL": url, "LOOPBACK_API_KEY": "none"}
CONCURRENCY = 64


@solver
def client():
    async def solve(state, generate):
        for turn in job["turns"]:
            state.messages.append(ChatMessageUser(content=turn["message"]))
            state = await generate(state)
        return state

    return solve


@scorer(metrics=[mean()])
def panel():
    config = GenerateConfig(max_connections=CONCURRENCY)
    judges = [get_model(f"openai-api/loopback/judge-{name}", config=config) for name in "abc"]

    async def score(state, target):
        replies = [message.text for message in state.messages if message.role == "assistant"]
        prompts = [
            f"{job['system']}\n\nClient: {turn['message']}\n\nReply: {reply}\n\nGrade it as JSON: {turn['rubric']}"
            for turn, reply in zip(job["turns"], replies, strict=True)
        ]
        prompts = prompts if unit == "turn" else ["\n\n".join(prompts)]
        grades = await asyncio.gather(*(judge.generate(prompt) for judge in judges for prompt in prompts))
        return Score(value=fmean(json.loads(grade.completion)["points"] for grade in grades))

    return score


samples = [Sample(input=[ChatMessageSystem(content=job["system"])]) for _ in range(int(conversations))]
(log,) = eval(
    Task(dataset=samples, solver=client(), scorer=panel()),
    model="openai-api/loopback/writer",
    max_connections=CONCURRENCY,
    max_samples=2 * CONCURRENCY,
    display="none",
)
sys.exit(log.status != "success")
