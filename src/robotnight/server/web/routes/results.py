"""The route for a room's results."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from robotnight.server import codes
from robotnight.server.process import results_jobs
from robotnight.server.protocol.errors import Errors, refusing
from robotnight.server.web.context import site_of
from robotnight.server.web.reading import bearer_token


async def results(request: Request) -> Response:
    site, token_hash = site_of(request), codes.hashed(bearer_token(request))
    async with site.rate_limits.visit(request) as room:
        state, code, room_id = room.state, room.code, room.journal.room_id
    holder = state.holder_of(token_hash)
    if token_hash != state.host_token_hash and not (holder and state.is_owner(holder)):
        raise Errors.not_own_host()
    site.rate_limits.allow_background_job(request)
    store, pool = site.services.store, site.services.replay_pool
    members = {it.id: results_jobs.Member(it.name, it.real_name, it.bot is not None) for it in state.players.values()}
    # A match that begins from now on may be part of a contest too.
    below = state.round.number if state.round and state.deal_hidden else state.match_number + 1
    finished = []
    with refusing(Errors.room_damaged):
        for number, (replay_id, written_at, body) in enumerate(await store.results(room_id), start=1):
            if body is None and (replay := await store.replay(replay_id)):
                body = await pool.run(results_jobs.worked_out, number, replay, members)
            if body:
                finished.append((written_at, body))
        sheet = await pool.run(results_jobs.as_csv, finished, members, below, state.real_names_from)
    disposition = f'attachment; filename="robotnight-{code}-results.csv"'
    return Response(
        sheet, headers={"Cache-Control": "no-store", "Content-Disposition": disposition}, media_type="text/csv"
    )


ROUTES = [Route("/api/rooms/{code}/results.csv", results)]
