import { IncomingMessage } from "node:http";

const offersUpgrade = Symbol("offersUpgrade");

/**
 * Once a server handles upgrades, Node takes every request that offers one away from the router.
 * Java's HTTP client offers `h2c` on ordinary calls, so only an offer of a WebSocket may count.
 */
export class UpgradeOnlyWebSockets extends IncomingMessage {
  declare [offersUpgrade]: boolean | null;

  get upgrade(): boolean {
    return this[offersUpgrade] === true && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(isOffered: boolean | null) {
    this[offersUpgrade] = isOffered;
  }
}
