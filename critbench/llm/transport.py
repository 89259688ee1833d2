"""One attempt at one request, through litellm."""

import asyncio
import math
import os
import re
from itertools import pairwise
from typing import Any

from critbench.errors import InputError
from critbench.llm.keys import without_keys
from critbench.llm.library import litellm
from critbench.llm.request import CallFailed, MissingKey, Request, Response
from critbench.llm.retry import MAX_TRIES, http_failure

_LITELLM_PREFIX = re.compile(r"^(litellm\.\w+: |\w+ ?Error: |\w+(Exception|Error) - )+")


def is_served(model: str, base_url: str | None) -> bool:
    """Whether `--base-url` takes this model."""
    return bool(base_url) and model.startswith("openai/")


def destination(model: str, base_url: str | None) -> str | None:
    """The address that replaces the provider's own, if one does."""
    provider = model.partition("/")[0].upper()
    moved = os.environ.get(f"{provider}_API_BASE") or os.environ.get(f"{provider}_BASE_URL")
    return base_url if is_served(model, base_url) else moved


def check_model(model: str, base_url: str | None) -> None:
    """Refuse a model id that names no provider, or whose provider's key is not set."""
    if is_served(model, base_url):
        return
    library = litellm()
    if model.partition("/")[0] not in library.provider_list and model not in library.model_cost:
        example = f"openai/{model}" if base_url else "openrouter/MAKER/MODEL"
        raise InputError(f"{model}: names no provider. Use a litellm id, such as {example}.")
    missing = library.validate_environment(model)["missing_keys"]
    if keys := [name for name in missing if name.endswith("API_KEY")]:
        raise MissingKey(f"{model}: needs {' or '.join(keys)}. Set it in the environment or in .env.")


async def send(request: Request, base_url: str | None, timeout: float) -> Response:
    complete, arguments = litellm().acompletion, _arguments(request, base_url)
    try:
        # litellm's own time-out restarts with each byte, and OpenRouter sends bytes to keep the line open.
        async with asyncio.timeout(timeout):
            completion = await complete(**arguments, timeout=timeout + 1, max_retries=0)
    except TimeoutError:
        message = f"{request.model}: no reply within {timeout:g} s. A slow model needs a longer --timeout."
        raise CallFailed(message, tries=MAX_TRIES, maybe_billed=True) from None
    except Exception as error:  # litellm's errors share no base class but this
        if _never_connected(error):
            mend = (
                "Check --base-url, and that the server is up."
                if is_served(request.model, base_url)
                else "Check the network."
            )
            raise CallFailed(f"{request.model}: could not connect. {mend}", tries=MAX_TRIES) from None
        headers = getattr(error, "litellm_response_headers", None) or {}
        detail = _LITELLM_PREFIX.sub("", str(error))
        raise http_failure(request.model, getattr(error, "status_code", 500), detail, headers) from None
    return _read(request, completion)


def _never_connected(error: BaseException | None) -> bool:
    """litellm reports this as a 500, but nothing was sent, so nothing can be billed."""
    from httpx import ConnectError

    while error and not (isinstance(error, ConnectError) and "cannot connect" in str(error).lower()):
        error = error.__cause__ or error.__context__
    return error is not None


def _arguments(request: Request, base_url: str | None) -> dict[str, Any]:
    arguments: dict[str, Any] = {"model": request.model, "messages": _messages(request)}
    arguments |= request.sampling.model_dump(exclude_none=True)
    if request.schema:
        shape = {"name": "answers", "strict": True, "schema": request.schema}
        arguments["response_format"] = {"type": "json_schema", "json_schema": shape}
    if is_served(request.model, base_url):
        name = request.model.removeprefix("openai/")
        if name not in litellm().open_ai_chat_completion_models:
            # The same request, by a route that skips the OpenAI library and its overhead.
            arguments["model"] = f"hosted_vllm/{name}"
        # Without some key here, litellm would send OPENAI_API_KEY to that server.
        return arguments | {
            "api_base": base_url,
            "api_key": os.environ.get("CRITBENCH_API_KEY") or "no-key",
            "allowed_openai_params": ["reasoning_effort"],
        }
    if request.model.startswith("openrouter/"):
        strict = {"require_parameters": True} if request.schema else {}
        return arguments | {"extra_body": {"provider": {"data_collection": "deny", **strict}}}
    return arguments


def _messages(request: Request) -> list[dict[str, Any]]:
    messages: list[dict[str, Any]] = [dict(message) for message in request.messages]
    # Other makers cache a shared prefix unasked.
    if request.cache_marks and re.search("claude|anthropic/", request.model):
        text = messages[-1]["content"]
        parts: list[dict[str, Any]] = [
            {"type": "text", "text": text[start:end]} for start, end in pairwise((0, *request.cache_marks, len(text)))
        ]
        for part in parts[-3:-1]:
            part["cache_control"] = {"type": "ephemeral"}
        messages[-1]["content"] = parts
    return messages


def _read(request: Request, completion: Any) -> Response:
    choice = completion.choices[0] if completion.choices else None
    text, fault = "", None
    if choice:
        refusal = (getattr(choice.message, "provider_specific_fields", None) or {}).get("refusal")
        text = choice.message.content or refusal or ""
    extras = getattr(choice, "provider_specific_fields", None) or {}
    if extras.get("error") or extras.get("native_finish_reason") == "error":
        fault = CallFailed(f"{request.model}: the provider failed part-way through the reply.", tries=MAX_TRIES)
    elif choice and choice.finish_reason == "length":
        # Another draw may be shorter, but each is billed in full.
        limit = request.sampling.max_tokens
        fault = CallFailed(f"{request.model}: cut off at {limit} tokens. Raise max_tokens.", tries=2)
    elif choice and choice.finish_reason == "content_filter":
        fault = CallFailed(f"{request.model}: the provider's content filter stopped the reply.")
    elif not text.strip():
        fault = CallFailed(f"{request.model}: the reply was empty.", tries=MAX_TRIES)
    usage = getattr(completion, "usage", None)
    cost = getattr(usage, "cost", None)
    return Response(
        text=clean_reply(text),
        reported_cost=float(cost) if isinstance(cost, int | float) and 0 <= cost < math.inf else None,
        prompt_tokens=getattr(usage, "prompt_tokens", 0) or 0,
        completion_tokens=getattr(usage, "completion_tokens", 0) or 0,
        fault=fault,
    )


def clean_reply(text: str) -> str:
    """A reply that is safe to store: no keys, and no half of a surrogate pair."""
    return without_keys(text).encode(errors="replace").decode()
