"""The host's language model, behind any OpenAI-compatible endpoint. Nothing is contacted unless one is named."""

from robotnight.server.language_model.endpoint import Endpoint
from robotnight.server.language_model.failures import ModelFailed, NotAsked
from robotnight.server.language_model.rationed import RationedModel

__all__ = ["Endpoint", "ModelFailed", "NotAsked", "RationedModel"]
