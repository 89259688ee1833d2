"""Recorded requests, sent through litellm with nothing around them. Arguments: URL, FILE."""

import asyncio
import json
import os
import sys
from pathlib import Path

os.environ |= {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_OFFLINE_MODE": "true", "LITELLM_MODE": "PRODUCTION"}
import litellm


async def main(url: str, recorded: str) -> None:
    slots = asyncio.Semaphore(64)

    async def send(body: dict) -> None:
        async with slots:
            await litellm.acompletion(**body | {"model": f"openai/{body['model']}"}, api_base=url, api_key="none")

    await asyncio.gather(*map(send, json.loads(Path(recorded).read_text())))


asyncio.run(main(*sys.argv[1:]))
