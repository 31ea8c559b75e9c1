/** So many frames of the largest size that the server takes still fit in one request. */
const FRAMES_A_BATCH = 15;

/** As much of a WebSocket as a room needs, made of plain HTTP requests. Any request that fails closes it. */
export class PolledSocket {
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;
  private key = "";
  private readonly unsent: string[] = [];
  private batchesSent = 0;
  private isSending = false;
  private readonly requests = new AbortController();

  constructor(private readonly roomUrl: string) {
    this.listen().catch(() => this.fail());
  }

  send(text: string): void {
    this.unsent.push(text);
    if (!this.isSending) this.sendAll().catch(() => this.fail());
  }

  close(): void {
    this.requests.abort();
  }

  private async listen(): Promise<void> {
    this.key = JSON.parse(await this.post("poll")).key;
    this.onopen?.();
    for (let batch = 1; ; batch++) {
      for (const data of (await this.post(`receive?batch=${batch}`)).split("\n")) {
        // As with a WebSocket, an error in handling one frame must not close the socket.
        if (data) queueMicrotask(() => this.onmessage?.({ data }));
      }
    }
  }

  /** One request at a time keeps the frames in order. */
  private async sendAll(): Promise<void> {
    this.isSending = true;
    await Promise.resolve(); // Frames that are sent together share a request.
    while (this.unsent.length) {
      await this.post(`send?batch=${++this.batchesSent}`, this.unsent.splice(0, FRAMES_A_BATCH).join("\n"));
    }
    this.isSending = false;
  }

  private async post(path: string, body = ""): Promise<string> {
    const headers: HeadersInit = this.key ? { Authorization: `Bearer ${this.key}` } : {};
    const response = await fetch(`${this.roomUrl}/${path}`, {
      method: "POST",
      headers,
      body,
      signal: this.requests.signal,
    });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  private fail(): void {
    if (this.requests.signal.aborted) return;
    this.close();
    this.onclose?.();
  }
}
