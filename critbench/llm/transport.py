"""One attempt at one request.

OpenRouter and `--base-url` servers take chat completions as they are, so they are posted to directly: litellm would
add seconds of import and most of a run's CPU. It translates for every other provider.
"""

import asyncio
import json
import os
import re
from contextlib import suppress
from typing import Any

from critbench.errors import InputError
from critbench.llm.completions import Completion, body_of, response_of
from critbench.llm.library import litellm
from critbench.llm.prices import family
from critbench.llm.request import CallFailed, MissingKey, Request, Response
from critbench.llm.retry import MAX_TRIES, http_failure
from critbench.llm.web import Answer, post, unreachable

OPENROUTER = "https://openrouter.ai/api/v1"
_LITELLM_PREFIX = re.compile(r"^(litellm\.\w+: |\w+ ?Error: |\w+(Exception|Error) - )+")
_CHECK_SERVER, _CHECK_NETWORK = "Check --base-url, and that the server is up.", "Check the network."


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
    if model.startswith("openrouter/"):
        missing = [] if _key("OPENROUTER_API_KEY") else ["OPENROUTER_API_KEY"]
    elif model.partition("/")[0] in litellm().provider_list or model in litellm().model_cost:
        missing = litellm().validate_environment(model)["missing_keys"]
    else:
        example = f"openai/{model}" if base_url else "openrouter/MAKER/MODEL"
        raise InputError(f"{model}: names no provider. Use a litellm id, such as {example}.")
    if keys := [name for name in missing if name.endswith("API_KEY")]:
        raise MissingKey(f"{model}: needs {' or '.join(keys)}. Set it in the environment or in .env.")


async def send(request: Request, base_url: str | None, timeout: float) -> Response:
    model, served = request.model, is_served(request.model, base_url)
    body = body_of(request, mark_prefixes=family(model) == "anthropic" and not served)
    if model.startswith("openrouter/"):
        call = _to_openrouter(model, body)
    elif base_url and served and family(model) != "openai":  # OpenAI's own models want some settings renamed
        call = _posted(model, base_url, body, {"Authorization": f"Bearer {_server_key()}"}, _CHECK_SERVER)
    else:
        litellm()  # the import is no part of the time allowed
        call = _through_litellm(model, body, base_url if served else None, timeout)
    try:
        # A library's own time-out restarts with each byte, and OpenRouter sends bytes to keep the line open.
        async with asyncio.timeout(timeout):
            return response_of(request, await call)
    except TimeoutError:
        message = f"{model}: no reply within {timeout:g} s. A slow model needs a longer --timeout."
        raise CallFailed(message, tries=MAX_TRIES, maybe_billed=True) from None


def _key(name: str) -> str:
    return os.environ.get(name, "").strip()


def _server_key() -> str:
    # Without some key, litellm would send OPENAI_API_KEY to that server.
    return _key("CRITBENCH_API_KEY") or "no-key"


async def _to_openrouter(model: str, body: dict[str, Any]) -> Completion:
    strict = {"require_parameters": True} if "response_format" in body else {}
    body |= {"provider": {"data_collection": "deny", **strict}}
    headers = {"Authorization": f"Bearer {_key('OPENROUTER_API_KEY')}", "X-Title": "CritBench"}
    return await _posted(model, destination(model, None) or OPENROUTER, body, headers, _CHECK_NETWORK)


async def _posted(model: str, base: str, body: dict[str, Any], headers: dict[str, str], mend: str) -> Completion:
    address, mark, query = base.partition("?")
    url = f"{address.rstrip('/').removesuffix('/chat/completions')}/chat/completions{mark}{query}"
    return _completion(model, await post(model, url, {"model": model.partition("/")[2], **body}, headers, mend))


def _completion(model: str, answer: Answer) -> Completion:
    """An error that comes after generation has started arrives with status 200, and its own code inside."""
    status, detail = answer.status, answer.text
    with suppress(ValueError, RecursionError):
        completion = Completion.model_validate(json.loads(answer.text))
        if status < 300 and not completion.error:
            return completion
        error = completion.error if isinstance(completion.error, dict) else {"message": completion.error}
        detail = str(error.get("message") or detail)
        if isinstance(metadata := error.get("metadata"), dict) and metadata.get("raw"):
            detail += f": {metadata['raw']}"
        if status < 300 and error.get("code") in range(400, 600):
            status = error["code"]
    raise http_failure(model, status, detail, answer.headers)


async def _through_litellm(model: str, body: dict[str, Any], base_url: str | None, timeout: float) -> Completion:
    if base_url:
        body |= {"api_base": base_url, "api_key": _server_key(), "allowed_openai_params": ["reasoning_effort"]}
    try:
        completion = await litellm().acompletion(model=model, **body, timeout=timeout + 1, max_retries=0)
        return Completion.model_validate(completion, from_attributes=True)
    except Exception as error:  # litellm's errors share no base class but this
        if _never_connected(error):
            raise unreachable(model, _CHECK_SERVER if base_url else _CHECK_NETWORK) from None
        headers = getattr(error, "litellm_response_headers", None) or {}
        detail = _LITELLM_PREFIX.sub("", str(error))
        raise http_failure(model, getattr(error, "status_code", 500), detail, headers) from None


def _never_connected(error: BaseException | None) -> bool:
    """litellm reports this as a 500."""
    while error and not (type(error).__name__ == "ConnectError" and "cannot connect" in str(error).lower()):
        error = error.__cause__ or error.__context__
    return error is not None
