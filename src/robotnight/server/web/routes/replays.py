"""The routes for finished matches."""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Callable

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.server.process import replay_jobs
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.web.context import json_response, site_of
from robotnight.storage.store import StoredReplay

_KEPT = 16


async def _stored(request: Request) -> StoredReplay:
    replay_id = request.path_params["id"]
    stored = re.fullmatch("[0-9a-z]{1,32}", replay_id) and await site_of(request).services.store.replay(replay_id)
    if not stored:
        raise Errors.unknown_replay()
    return stored


async def _shared_answer(request: Request, work: Callable[..., bytes], stored: StoredReplay, *more: object) -> Response:
    """A whole room asks for the same thing when its game ends, so the latest answers are shared."""
    site, key = site_of(request), (work, stored.id, *more)
    kept: OrderedDict[object, asyncio.Task[bytes]] = request.state.replays
    if (task := kept.get(key)) is None or (task.done() and task.exception()):
        site.rate_limits.allow_background_job(request)
        kept[key] = task = asyncio.create_task(site.services.replay_pool.run(work, stored, *more))
        if len(kept) > _KEPT:
            kept.popitem(last=False)
    with refusing(Errors.room_damaged):
        return json_response(await asyncio.shield(task))


async def info(request: Request) -> Response:
    return await _shared_answer(request, replay_jobs.info, await _stored(request))


async def steps(request: Request) -> Response:
    stored, seat = await _stored(request), request.query_params.get("seat")
    with refusing(Errors.room_damaged):
        seats = [str(index) for index in range(len(msgspec.json.decode(stored.names, type=list[str])))]
    if seat not in (None, *seats):
        raise Errors.unknown_seat(last=len(seats) - 1)
    return await _shared_answer(request, replay_jobs.steps, stored, int(seat) if seat else None)


async def record(request: Request) -> Response:
    stored = await _stored(request)
    response = json_response(stored.record)
    response.headers["Content-Disposition"] = f'attachment; filename="robotnight-{stored.id[:8]}.json"'
    return response


ROUTES = [
    Route("/api/replays/{id}", info),
    Route("/api/replays/{id}/steps", steps),
    Route("/api/replays/{id}/record", record),
]
