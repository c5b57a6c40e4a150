"""What a call may cost, known before it is sent."""

import json
from dataclasses import dataclass

from stonelaw.models import Request
from stonelaw.models.hosted.access import find_access
from stonelaw.models.spec import Spec

# What a provider may add: a chat template round each message, and its own words on how to follow a schema.
_MESSAGE_TOKENS = 16
_REQUEST_TOKENS = 500
_PRICE_LISTS = {"gemini": "google"}


@dataclass(frozen=True, slots=True)
class Tariff:
    spec: Spec | None = None  # None: a scripted model

    def cost(self, input_tokens: int, output_tokens: int) -> float | None:
        """US dollars, by the rule that prices a real reply. None when the price is not known."""
        spec = self.spec
        if spec is None or spec.provider == "local":
            return 0.0
        if spec.fallbacks and spec.input_price is None:
            return None  # Any other model may answer.
        from pydantic_ai.messages import ModelResponse
        from pydantic_ai.usage import RequestUsage

        from stonelaw.models.hosted.pricing import usage_of

        response = ModelResponse(
            [],
            usage=RequestUsage(input_tokens=max(1, input_tokens), output_tokens=output_tokens),
            model_name=spec.model,
            provider_name=_PRICE_LISTS.get(spec.provider, spec.provider),
        )
        return usage_of(response, spec, find_access(spec)).cost

    def worst(self, request: Request, context_tokens: int) -> float | None:
        """No token is shorter than a byte, and no reply is longer than it is allowed, thinking included."""
        texts = [request.system, json.dumps(request.schema), *(message.text for message in request.messages)]
        size = sum(len(text.encode()) + _MESSAGE_TOKENS for text in texts) + _REQUEST_TOKENS
        return self.cost(size, request.max_tokens + self._headroom(context_tokens))

    def _headroom(self, context_tokens: int) -> int:
        """Unless told otherwise, any hosted model may turn out to think, and is then given room to."""
        if self.spec is None or self.spec.provider == "local":
            return 0
        from stonelaw.models.hosted.exchange import HEADROOM_TOKENS

        if self.spec.headroom is not None:
            return self.spec.headroom
        return 0 if self.spec.effort == "none" else min(HEADROOM_TOKENS, context_tokens // 3 + 1)
