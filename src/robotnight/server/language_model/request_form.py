"""How a request is put. Endpoints differ in the fields that they accept, and only a refusal shows which."""

from dataclasses import dataclass, replace
from typing import Any, Self

import msgspec

from robotnight.kernel.bots import Consultation
from robotnight.server.language_model.failures import Field

MOST_TOKENS = 400
MOST_TOKENS_WITH_THINKING = 4000

# Each list goes from the best to the most widely accepted.
_FORMATS = ("a strict schema", "a strict schema without bounds", "a schema", "JSON mode", "no response_format")
_EFFORTS = ("none", "low", None)
_BOUNDS = ("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems")


@dataclass(frozen=True)
class RequestForm:
    cap_field: str = "max_tokens"
    """The older name comes first: OpenAI refuses it aloud, but Ollama ignores the newer one and would have no cap."""
    cap: int = MOST_TOKENS
    format: str = _FORMATS[0]
    effort: str | None = None

    def __str__(self) -> str:
        effort = f", reasoning_effort {self.effort}" if self.effort else ""
        return f"{self.cap_field} {self.cap}{effort} and {self.format}"

    def request(self, model: str, consultation: Consultation) -> dict[str, Any]:
        schema = msgspec.json.encode(consultation.schema).decode()
        messages = [
            {"role": "system", "content": f"{consultation.instructions}\nThe reply's JSON Schema: {schema}"},
            {"role": "user", "content": consultation.data},
        ]
        optional = {"response_format": self._response_format(consultation.schema), "reasoning_effort": self.effort}
        given = {name: value for name, value in optional.items() if value}
        return {"model": model, "messages": messages, self.cap_field: self.cap, **given}

    def for_thinking(self) -> Self | None:
        """Gives the form for a model that ran out of tokens, or None if this is that form already."""
        return None if self.cap > MOST_TOKENS else replace(self, cap=MOST_TOKENS_WITH_THINKING, effort=_EFFORTS[0])

    def after_refusal_of(self, field: Field | None) -> Self | None:
        """Gives the next form to try, or None if there is none. Every form has a cap."""
        if field == "max_tokens":
            return replace(self, cap_field="max_completion_tokens") if self.cap_field == field else None
        if field == "cap":
            return replace(self, cap=self.cap // 2) if self.cap // 2 > MOST_TOKENS else None
        if self.effort and field != "response_format":
            return replace(self, effort=_EFFORTS[_EFFORTS.index(self.effort) + 1])
        return None if self.format == _FORMATS[-1] else replace(self, format=_FORMATS[_FORMATS.index(self.format) + 1])

    def _response_format(self, schema: dict[str, Any]) -> dict[str, Any] | None:
        match self.format:
            case "a strict schema":
                return _json_schema(schema=schema, strict=True)
            case "a strict schema without bounds":
                return _json_schema(schema=_without_bounds(schema), strict=True)
            case "a schema":
                return _json_schema(schema=schema)
            case "JSON mode":
                return {"type": "json_object"}
        return None


def _json_schema(**fields: object) -> dict[str, Any]:
    return {"type": "json_schema", "json_schema": {"name": "reply", **fields}}


def _without_bounds(schema: dict[str, Any]) -> dict[str, Any]:
    bare = {keyword: value for keyword, value in schema.items() if keyword not in _BOUNDS}
    if "items" in bare:
        bare["items"] = _without_bounds(bare["items"])
    if "properties" in bare:
        bare["properties"] = {name: _without_bounds(each) for name, each in bare["properties"].items()}
    return bare
