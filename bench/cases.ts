import { plenty } from "./sale.ts";
import { grabTasks, listTasks } from "./scenarios/boards.ts";
import { startDelay, watchWriter } from "./scenarios/ceiling.ts";
import { judgeOffline } from "./scenarios/door.ts";
import { endHolds } from "./scenarios/ending-holds.ts";
import { checkIn, readAvailability, seatImport, sellOut } from "./scenarios/halls.ts";
import { drawBallot, enterBallot, releaseToList } from "./scenarios/lists.ts";
import { watchLive } from "./scenarios/live-updates.ts";
import {
  audit,
  exportOrders,
  importCodes,
  importRows,
  ordersDuring,
} from "./scenarios/long-jobs.ts";
import {
  answerOrders,
  pricedOrders,
  purchase,
  readOrders,
  refuseUntil,
  storeOrders,
} from "./scenarios/orders.ts";
import { readAsset, readHtml } from "./scenarios/pages.ts";
import { payForOrders, startMockStripe } from "./scenarios/paying.ts";
import { helpBargains, makeDraws } from "./scenarios/promotions.ts";
import { joinRoom, readProgress } from "./scenarios/rooms.ts";
import { signIn, startMockSms } from "./scenarios/sign-in.ts";
import { mailTickets, startMockMail } from "./scenarios/ticket-mails.ts";
import { ordersWithWebhook } from "./scenarios/webhooks.ts";
import { script } from "./server-process.ts";
import type { Scenario, Server } from "./turn.ts";

/** A case that is marked `once` is long enough in itself, and runs only in the last round. */
export type BenchmarkCase = readonly [Server, Scenario, "once"?];

const serve = (...flags: string[]): string[] => ["dist/cli/main.js", "serve", ...flags];

/** `rushgate serve` on SQLite with an empty sale, but for the changes. */
function server(...changes: Partial<Server>[]): Server {
  return Object.assign({ programs: [serve()], database: "sqlite", sale: plenty }, ...changes);
}

const postgres = { database: "postgres" } as const;
const mariadb = { database: "mariadb" } as const;
const redis = { ...postgres, usesRedis: true } as const;
const apart = { programs: [serve("--role", "api"), serve("--role", "worker")] };
const rowLock = { programs: [script("baselines/row-lock")] };
const answerFirst = {
  programs: [script("baselines/answer-first"), script("baselines/answer-first-consumer")],
};
const writerAlone = { programs: [script("programs/writer-alone")] };
const soldOut = { sale: { stock: 100, price: 0, storedOrders: 100 } };
const behindProxy = { settings: { trustProxy: "127.0.0.1" } };
const blocks = 100_000;
// A sale that was filled minutes ago would be due for its scheduled audit in some turns and not in others.
const noSchedule = { settings: { auditSeconds: "0" } };
const million = { ...noSchedule, sale: { ...plenty, storedOrders: 1_000_000 } };
const allHeld = { ...noSchedule, sale: { ...plenty, stock: 400_000, storedOrders: 400_000 } };

const [onSqlite, onRedis] = [server(), server(redis)];
const [orders, refusals] = [storeOrders(), answerOrders(410)];

const floor: BenchmarkCase = [server({ programs: [script("baselines/floor")] }), answerOrders(201)];
const sqlite: BenchmarkCase = [onSqlite, orders];
const refused: BenchmarkCase = [server(soldOut), refusals];
const grabs: BenchmarkCase = [
  server(),
  // The board never has fewer than 100,000 open tasks.
  grabTasks({ count: 1, tasksEach: 120_000, grabsEach: 20_000 }),
];
const seats: BenchmarkCase = [server(), sellOut(1, 80_000)];
const hall: BenchmarkCase = [onSqlite, listTasks(100_000)];

/** Each group has the cases that its ratios need. */
export const groups = {
  main: {
    floor,
    sqlite,
    "sqlite-priced": [server(), pricedOrders],
    "sqlite-purchase": [onSqlite, purchase],
    html: [onSqlite, readHtml],
    "hall-100k": hall,
    "sqlite-webhook": [server({ settings: { webhookAllow: "127.0.0.1" } }), ordersWithWebhook],
    "sqlite-row-lock": [server(rowLock), orders],
    "sold-out": refused,
    "read-order": [server(behindProxy, { sale: { ...plenty, storedOrders: 40_000 } }), readOrders],
    "seats-80k": seats,
    "grab-100k": grabs,
    helps: [server(), helpBargains(3000)],
    draws: [server(), makeDraws(30_000)],
    entries: [server(), enterBallot],
    postgres: [server(postgres), orders],
    "postgres-row-lock": [server(postgres, rowLock), orders],
    "redis-postgres": [onRedis, orders],
    "redis-purchase": [onRedis, purchase],
    "redis-apart": [server(redis, apart), orders],
    "answer-first": [server(redis, answerFirst), storeOrders(202)],
    "redis-sold-out": [server(redis, soldOut), refusals],
    "answer-first-sold-out": [server(redis, answerFirst, soldOut), refusals],
    "million-refusals": [server(soldOut), refuseUntil(1_000_000), "once"],
  },
  jobs: {
    "during-audit": [server(million), ordersDuring(audit), "once"],
    "during-export": [server(million), ordersDuring(exportOrders), "once"],
    "during-import": [server(), ordersDuring(importRows(1_000_000)), "once"],
    "during-pdf-mail": [
      server({ startCompanion: startMockMail }),
      ordersDuring(mailTickets(200)),
      "once",
    ],
    "during-codes": [server(), ordersDuring(importCodes(1_000_000)), "once"],
  },
  lists: {
    "draw-1m": [server(noSchedule), drawBallot(1_000_000), "once"],
    "draw-100k": [server(noSchedule), drawBallot(100_000), "once"],
    "release-1m": [server(noSchedule), releaseToList(1_000_000), "once"],
    "release-1k": [server(noSchedule), releaseToList(1000), "once"],
  },
  wide: {
    floor,
    "paid-purchase": [
      server({ startCompanion: startMockStripe, settings: { publicUrl: "https://shop.example" } }),
      payForOrders,
    ],
    "sign-in": [server(behindProxy, { startCompanion: startMockSms }), signIn],
    "join-room": [server(behindProxy), joinRoom],
    progress: [server(), readProgress],
    availability: [server(), readAvailability(80_000)],
    "check-in": [server(), checkIn(30_000)],
    live: [server(behindProxy), watchLive(10_000)],
    asset: [server(), readAsset],
    "ending-holds": [server(allHeld), endHolds, "once"],
  },
  ceiling: {
    "writer-sqlite": [server(writerAlone), watchWriter],
    "writer-postgres": [server(writerAlone, postgres), watchWriter],
    "writer-postgres-1ms": [
      server(writerAlone, postgres, { startCompanion: startDelay }),
      watchWriter,
    ],
    "writer-mariadb": [server(writerAlone, mariadb), watchWriter],
  },
  sizes: {
    sqlite,
    "sqlite-million": [server(million), orders],
    "sqlite-idle": [server({ sale: { ...plenty, idleSales: 5000 } }), orders],
    "sqlite-blocklist": [server({ sale: { ...plenty, blocks } }), orders],
    "sold-out": refused,
    "sold-out-blocklist": [server({ sale: { ...soldOut.sale, blocks } }), refusals],
    "seats-80k": seats,
    "seats-8k": [server(), sellOut(10, 8000)],
    "import-80k": [server(), seatImport(80_000)],
    "import-8k": [server(), seatImport(8000)],
    "grab-100k": grabs,
    "grab-1k": [server(), grabTasks({ count: 20, tasksEach: 1000, grabsEach: 1000 })],
    "hall-100k": hall,
    "hall-1k": [server(), listTasks(1000)],
    "door-80k": [server(), judgeOffline(80_000), "once"],
    "door-800": [server(), judgeOffline(800), "once"],
  },
} as const satisfies Record<string, Record<string, BenchmarkCase>>;

export const benchmarkCases = {
  ...groups.main,
  ...groups.jobs,
  ...groups.lists,
  ...groups.wide,
  ...groups.ceiling,
  ...groups.sizes,
  mariadb: [server(mariadb), orders],
  "mariadb-row-lock": [server(mariadb, rowLock), orders],
} as const satisfies Record<string, BenchmarkCase>;

export type BenchmarkCaseName = keyof typeof benchmarkCases;
