"""The whole server's use of the model: how often it is asked, when it is asked again, and in what form."""

import asyncio
import logging
import math
import time
from collections.abc import Callable

from robotnight.kernel.bots import Consultation
from robotnight.server import limits
from robotnight.server.language_model.endpoint import Endpoint, post
from robotnight.server.language_model.failures import FieldRefused, ModelFailed, NotAsked, OutOfTokens, Unavailable
from robotnight.server.language_model.replies import reply_in
from robotnight.server.language_model.request_form import RequestForm

log = logging.getLogger(__name__)

RETRY_SECONDS = (1.0, 2.0)
"""The pause before each new try of a request that met a busy endpoint."""
GAME_SECONDS = 300
"""An endpoint that asks for a longer wait than this will miss the rest of the game."""
LONGEST_WAIT = 3600


class RationedModel:
    def __init__(self, endpoint: Endpoint | None, calls_an_hour: int, on_call: Callable[[], None]) -> None:
        self._on_call = on_call
        self._endpoint, self._allowance = endpoint, limits.an_hour(calls_an_hour)
        self._lines = asyncio.Semaphore(limits.MODEL_CALLS_AT_ONCE)
        self._form = RequestForm()
        self._not_before = 0.0
        """When the wait that the endpoint asked for ends. It holds for every room, since they share one key."""

    async def consult(self, consultation: Consultation, rooms_allowance: limits.TokenBucket) -> object:
        """Gives the JSON that the model replies with, or raises ModelFailed."""
        if (endpoint := self._endpoint) is None:
            raise ModelFailed("refused", "this server was started without one", lasting=True)
        # A request that starts later than this would have little time left for its reply.
        last_start = time.monotonic() + endpoint.seconds / 2
        if self._not_before > last_start:
            wait = self._not_before - time.monotonic()
            cause = f"the wait that the endpoint asked for has {wait:.0f} seconds to go"
            raise NotAsked("refused", cause, lasting=wait > GAME_SECONDS)
        try:
            async with asyncio.timeout(endpoint.seconds):
                return await self._with_retries(endpoint, consultation, rooms_allowance, last_start)
        except TimeoutError:
            raise ModelFailed("slow", f"no reply in {endpoint.seconds:g} seconds: see --llm-timeout") from None

    async def _with_retries(
        self, endpoint: Endpoint, consultation: Consultation, rooms_allowance: limits.TokenBucket, last_start: float
    ) -> object:
        pauses = iter(RETRY_SECONDS)
        while True:
            try:
                return await self._in_an_accepted_form(endpoint, consultation, rooms_allowance)
            except Unavailable as failure:
                if wait := min(failure.retry_after or 0, LONGEST_WAIT):
                    self._not_before = max(self._not_before, time.monotonic() + wait)
                pause = next(pauses, math.inf)
                if max(self._not_before, time.monotonic() + pause) > last_start:
                    cause = f"{failure}, and it asks for a wait of {wait:.0f} seconds" if wait else str(failure)
                    raise ModelFailed("refused", cause, lasting=wait > GAME_SECONDS) from None
                await asyncio.sleep(pause)

    async def _in_an_accepted_form(
        self, endpoint: Endpoint, consultation: Consultation, rooms_allowance: limits.TokenBucket
    ) -> object:
        """A new form is kept only once it is accepted, since the refusal may have been of this request alone."""
        form = first = self._form
        while True:
            try:
                reply = await self._call(endpoint, form.request(endpoint.model, consultation), rooms_allowance)
            except FieldRefused as failure:
                if not (plainer := form.after_refusal_of(failure.field)):
                    raise
                form = plainer
                if failure.field == "max_tokens":  # That can't be the fault of one request.
                    self._remember(form, first)
            except OutOfTokens:
                roomier = form.for_thinking()
                # This is kept at once, since a slow model may have no time left to show that it works.
                self._remember(form := roomier or form, first)
                if not roomier:
                    raise
            except ModelFailed as failure:
                if failure.fault == "nonsense":  # The endpoint took the request, and only the model went wrong.
                    self._remember(form, first)
                raise
            else:
                self._remember(form, first)
                return reply

    def _remember(self, form: RequestForm, first: RequestForm) -> None:
        """A consultation that learned nothing leaves alone what another has learned meanwhile."""
        if form not in (first, self._form):
            log.info("The language model is now asked with %s.", form)
            self._form = form

    async def _call(
        self, endpoint: Endpoint, request: dict[str, object], rooms_allowance: limits.TokenBucket
    ) -> object:
        async with self._lines:
            while (wait := self._not_before - time.monotonic()) > 0:  # noqa: ASYNC110 - another call may lengthen it
                await asyncio.sleep(wait)
            if not rooms_allowance.take():
                raise ModelFailed("spent", "the room's calls for the hour are used up")
            if not self._allowance.take():
                raise ModelFailed("spent", "the server's calls for the hour are used up: see --llm-calls")
            self._on_call()
            return reply_in(await post(endpoint, request))
