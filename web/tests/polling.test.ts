import { expect, test, vi } from "vitest";
import { PolledSocket } from "../src/shell/link/PolledSocket";

vi.unmock("../src/shell/link/PolledSocket");

const settled = () => vi.advanceTimersByTimeAsync(0);

/** Opens a socket whose requests are answered by the test. */
async function opened() {
  const requests: { path: string; init: RequestInit; answer(body: string, status?: number): Promise<unknown> }[] = [];
  vi.stubGlobal("fetch", (path: string, init: RequestInit) => {
    return new Promise((resolve, reject) => {
      init.signal?.addEventListener("abort", reject);
      const answer = (body: string, status = 200) => {
        resolve({ ok: status < 300, text: async () => body });
        return settled();
      };
      requests.push({ path, init, answer });
    });
  });
  const socket = Object.assign(new PolledSocket("room"), { onopen: vi.fn(), onclose: vi.fn(), onmessage: vi.fn() });
  const request = (path: string) => requests.find((each) => each.path === `room/${path}`);
  await request("poll")?.answer('{"key": "K"}');
  return { socket, request };
}

test("it asks for one batch after another, with its key, and passes on each line", async () => {
  const { socket, request } = await opened();
  expect(socket.onopen).toHaveBeenCalledOnce();
  await request("receive?batch=1")?.answer("a\nb\n");
  await request("receive?batch=2")?.answer("");
  expect(request("receive?batch=3")?.init.headers).toEqual({ Authorization: "Bearer K" });
  expect(socket.onmessage.mock.calls).toEqual([[{ data: "a" }], [{ data: "b" }]]);
});

test("frames go in order, one request at a time", async () => {
  const { socket, request } = await opened();
  socket.send("a");
  socket.send("b");
  await settled();
  socket.send("c");
  await settled();
  expect([request("send?batch=1")?.init.body, request("send?batch=2")]).toEqual(["a\nb", undefined]);
  await request("send?batch=1")?.answer("", 204);
  expect(request("send?batch=2")?.init.body).toBe("c");
});

test("a request that fails closes it once, and hangs up on the other", async () => {
  const { socket, request } = await opened();
  socket.send("a");
  await settled();
  await request("send?batch=1")?.answer("", 502);
  expect(socket.onclose).toHaveBeenCalledOnce();
  expect(request("receive?batch=1")?.init.signal?.aborted).toBe(true);
});
