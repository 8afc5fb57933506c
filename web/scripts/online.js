// What online play cannot do in Python: open sockets, and call the signing library. Keys cross the bridge as hex.
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";

// MicroPython cannot catch what JavaScript throws, so failure is null.
const safely = (work) => (...values) => {
  try {
    return work(...values) ?? null;
  } catch {
    return null;
  }
};

// A NUL or half a surrogate pair would not survive the bridge. Frames need no more than printable ASCII.
const bridgeable = (text) => text.replace(/[\0\p{Surrogate}]/gu, "?");
const printable = (text) => text.replace(/[^ -~]/g, (other) => (/\s/.test(other) ? " " : "?"));

// The library signs events, so a bare text is signed as an event that is never published.
const asEvent = (content) => ({ kind: 78, created_at: 0, tags: [], content });

export const random = (bytes) => bytesToHex(randomBytes(bytes));
export const derive = safely((secret, label) =>
  bytesToHex(hkdf(sha256, hexToBytes(secret), utf8ToBytes("patchwork"), utf8ToBytes(label), 32)),
);
export const publicKey = safely((secret) => getPublicKey(hexToBytes(secret)));
export const sharedKey = safely((secret, other) => bytesToHex(nip44.getConversationKey(hexToBytes(secret), other)));
export const encrypt = safely((key, text) => nip44.encrypt(text, hexToBytes(key)));
export const decrypt = safely((key, content) => bridgeable(nip44.decrypt(content, hexToBytes(key))));
export const signEvent = safely((secret, event) => JSON.stringify(finalizeEvent(JSON.parse(event), hexToBytes(secret))));
export const isSignedEvent = safely((event) => verifyEvent(JSON.parse(event)));
export const sign = safely((secret, text) => finalizeEvent(asEvent(text), hexToBytes(secret)).sig);
export const isSigned = safely((pubkey, text, sig) => {
  const event = { ...asEvent(text), pubkey, sig };
  return verifyEvent({ ...event, id: getEventHash(event) });
});

// `tell` hears ("open", ""), ("text", frame) and ("closed", ""). A frame past `most` arrives empty, so that it counts.
export const connect = safely((url, most, tell) => {
  const socket = new WebSocket(url);
  socket.onopen = () => tell("open", "");
  socket.onmessage = ({ data }) => tell("text", typeof data === "string" && data.length <= most ? printable(data) : "");
  socket.onclose = () => tell("closed", "");
  return {
    send: safely((text) => socket.send(text)),
    close: safely(() => {
      socket.onopen = socket.onmessage = socket.onclose = null;
      // Closing a socket that is still connecting is an error in the console.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    }),
  };
});
