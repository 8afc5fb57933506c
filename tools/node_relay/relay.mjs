// node relay.mjs PORT PER_MINUTE: @nostr-relay/core on loopback. That package leaves the storage to its user.
import { EventRepository, EventType, EventUtils } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

const [port, perMinute] = process.argv.slice(2).map(Number);

const hasTags = (event, filter) =>
  Object.entries(filter).every(
    ([key, values]) => key[0] !== "#" || event.tags.some(([name, value]) => name === key[1] && values.includes(value)),
  );

class Memory extends EventRepository {
  events = new Map();
  isSearchSupported = () => false;

  upsert(event) {
    const replaces = EventUtils.getType(event.kind) === EventType.PARAMETERIZED_REPLACEABLE;
    const place = replaces ? `${event.kind} ${event.pubkey} ${EventUtils.extractDTagValue(event)}` : event.id;
    const isDuplicate = this.events.get(place)?.created_at >= event.created_at;
    if (!isDuplicate) this.events.set(place, event);
    return { isDuplicate };
  }

  find(filter) {
    return [...this.events.values()]
      .filter((event) => EventUtils.isMatchingFilter(event, filter) && hasTags(event, filter))
      .sort((one, other) => other.created_at - one.created_at)
      .slice(0, filter.limit ?? 100);
  }
}

const relay = new NostrRelay(new Memory());
const validator = new Validator();

// One allowance for all connections, since on loopback they have one address.
let left = perMinute;
setInterval(() => (left = Math.min(perMinute, left + 1)), 60_000 / perMinute);
relay.register({
  beforeHandleEvent: () => (left ? { canHandle: Boolean(left--) } : { canHandle: false, message: "rate-limited: slow down" }),
});

new WebSocketServer({ host: "127.0.0.1", port }).on("connection", (socket) => {
  relay.handleConnection(socket);
  socket.on("close", () => relay.handleDisconnect(socket));
  socket.on("message", async (frame) => {
    try {
      await relay.handleMessage(socket, await validator.validateIncomingMessage(frame));
    } catch (error) {
      socket.send(JSON.stringify(["NOTICE", error.message]));
    }
  });
});
