"""Sorts what a service said into our error codes, and decides whether trying again can help.

A service's messages are never passed on: they quote keys, prompts and replies.
"""

from pydantic_ai import exceptions as sdk
from pydantic_ai.messages import ModelResponse

from stonelaw.models.calls import ModelError

# Short enough that a topped-up account or a restarted server is soon back in play.
ACCOUNT_REST_SECONDS = 300.0
CONNECTION_REST_SECONDS = 15.0


def failure_of(error: sdk.AgentRunError, key_variable: str) -> ModelError:
    status = f" (HTTP {error.status_code})" if isinstance(error, sdk.ModelHTTPError) else ""
    wait = getattr(error, "retry_after", None) or 0.0
    match error:
        case sdk.ModelQuotaExceededError() if "PerDay" in str(error.body):
            return ModelError("quota", f"today's quota is spent{status}", wait=ACCOUNT_REST_SECONDS)
        case sdk.ModelQuotaExceededError() | sdk.ModelHTTPError(status_code=402):
            detail = f"the account is out of credit or at its spending limit{status}"
            return ModelError("billing", detail, wait=ACCOUNT_REST_SECONDS)
        case sdk.ModelAuthenticationError() | sdk.ModelHTTPError(status_code=401):
            return ModelError(
                "auth", f"access was denied{status}; check {key_variable}", wait=ACCOUNT_REST_SECONDS
            )
        case sdk.ModelNotFoundError() | sdk.ModelHTTPError(status_code=404):
            detail = f"no such model{status}; check its name and the base URL"
            return ModelError("not_found", detail, wait=ACCOUNT_REST_SECONDS)
        case sdk.ModelRateLimitError():
            return ModelError("rate_limited", f"too many requests{status}", transient=True, wait=wait)
        case sdk.ModelContextWindowExceededError():
            return ModelError("too_long", f"the prompt is too long{status}; state the size with ?context=N")
        case sdk.ModelRequestRejectedError():
            return ModelError("rejected", f"the request was rejected{status}")
        case sdk.ModelConnectionError(phase="connect"):
            return ModelError("unavailable", "cannot connect to the server", wait=CONNECTION_REST_SECONDS)
        case sdk.ModelTimeoutError():
            return ModelError("timeout", f"the service timed out{status}", transient=True, wait=wait)
        case sdk.ContentFilterError():
            return ModelError("refused", "the model or its filter declined to answer")
        case sdk.UnexpectedModelBehavior():
            return ModelError("invalid_reply", "the server's answer does not follow its API")
    return ModelError("unavailable", f"the service failed or broke off{status}", transient=True, wait=wait)


def check_whole(response: ModelResponse, whole: str) -> None:
    """Goes by the provider's own word: the library reports a reply with no finish reason as stopped."""
    if response.finish_reason == "content_filter":
        raise ModelError("refused", "the model or its filter declined to answer")
    if response.finish_reason == "length":
        raise ModelError("truncated", "the reply ran out of tokens; a model that thinks may need ?headroom=N")
    reason = (response.provider_details or {}).get("finish_reason")
    if reason != whole:
        raise ModelError("truncated", "the reply did not come to a proper end", transient=reason is None)
