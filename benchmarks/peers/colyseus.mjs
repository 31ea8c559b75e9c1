// The game on Colyseus. Each seat is sent its view as a message, and nothing is stored.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { apply, SEATS, seenBy, setUp } from "./rules.mjs";

class Runaway extends Room {
  maxClients = SEATS.length;
  patchRate = null; // Its timer would tick twenty times a second, with nothing to patch.

  onCreate() {
    this.onMessage("start", () => {
      this.game = setUp();
      this.show();
    });
    this.onMessage("act", (client, action) => {
      if (apply(this.game, client.userData, action)) this.show();
      else client.send("error");
    });
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
  }

  show() {
    for (const client of this.clients) client.send("state", seenBy(this.game, client.userData));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("runaway", Runaway);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${http.address().port}`);
