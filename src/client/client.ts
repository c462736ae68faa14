import { AdmissionFlow } from "./admission.ts";
import { Challenges } from "./challenges.ts";
import { Clock } from "./clock.ts";
import { Credentials } from "./credentials.ts";
import { type Hall, type HallOptions, HallWatch } from "./hall-watch.ts";
import { KeyedCalls } from "./keyed-calls.ts";
import { Live } from "./live.ts";
import type { ClientOptions } from "./options.ts";
import { Ordering, type OrderOptions, type RevisableOptions } from "./ordering.ts";
import { OrdersWatch } from "./orders-watch.ts";
import { Places } from "./places.ts";
import { platform, uniqueId } from "./platform.ts";
import { digestOf, RepeatGuard } from "./repeat-guard.ts";
import { type Call, Requests, signInRoutes, target } from "./requests.ts";
import { Rooms } from "./rooms.ts";
import { SignOut } from "./sign-out.ts";
import { Memory } from "./storage.ts";
import { standardSocket } from "./transport.ts";
import type { RoomOptions, RoomWatch, Turn } from "./turn.ts";
import type {
  Answer,
  AnswerOf,
  Bargain,
  Body,
  Draw,
  Entry,
  EntryOf,
  EntryRequest,
  Help,
  InputOf,
  Item,
  ListPath,
  Method,
  OperationAt,
  Order,
  OrderRequest,
  PathOf,
  Quote,
  Reminder,
  Result,
} from "./types.ts";
import { Waiters } from "./waiters.ts";

/** A call's input is optional if it needs none. */
type Inputs<Operation> =
  object extends InputOf<Operation> ? [input?: InputOf<Operation>] : [input: InputOf<Operation>];

/** A call by its path in the OpenAPI document. */
type Caller<Verb extends Method> = <Path extends PathOf<Verb>>(
  route: Path,
  ...input: Inputs<OperationAt<Verb, Path>>
) => Promise<Result<AnswerOf<OperationAt<Verb, Path>>>>;

/** For `fetch`, or a mini-program's `downloadFile`. */
interface Download {
  url: string;
  headers: Record<string, string>;
}

/** Besides reads, calls whose repeat cannot do a thing twice. */
const repeatableRoutes = [
  "/v1/admin/orders/{no}/confirm",
  "/v1/orders/{no}/payments/check",
  "/v1/admin/orders/{no}/adjust",
  "/v1/campaigns/{id}/quotes",
  "/v1/campaigns/{id}/promo-codes/check",
  "/v1/campaigns/{id}/entries/{entryId}",
  "/v1/campaigns/{id}/reminder",
  "/v1/orders/{no}/transfers/{transferId}",
  "/v1/transfers/preview",
];

export class RushgateClient {
  readonly clock: Clock;
  readonly live: Live;
  readonly get: Caller<"get"> = this.#caller("GET");
  readonly post: Caller<"post"> = this.#caller("POST");
  readonly patch: Caller<"patch"> = this.#caller("PATCH");
  readonly delete: Caller<"delete"> = this.#caller("DELETE");
  readonly #credentials: Credentials;
  readonly #requests: Requests;
  readonly #places: Places;
  readonly #rooms: Rooms;
  readonly #admission: AdmissionFlow;
  readonly #keyed: KeyedCalls;
  readonly #repeatGuard: RepeatGuard;
  readonly #ordering: Ordering;
  readonly #orders: OrdersWatch;
  readonly #signOut: SignOut;

  constructor(options: ClientOptions = {}) {
    const { WebSocket } = platform;
    const { openSocket = WebSocket ? standardSocket(WebSocket) : null } = options;
    const memory = new Memory(options.storage);
    this.#credentials = new Credentials(memory, options);
    this.#requests = new Requests(options, this.#credentials);
    this.clock = new Clock(this.#requests);
    this.#places = new Places(this.#credentials, memory);
    const challenges = new Challenges(this.#requests, options);
    this.#rooms = new Rooms({
      requests: this.#requests,
      credentials: this.#credentials,
      challenges,
      places: this.#places,
      clock: this.clock,
    });
    this.#admission = new AdmissionFlow(challenges, this.#rooms, this.#places);
    this.#keyed = new KeyedCalls(this.#admission, this.#credentials, memory);
    this.#repeatGuard = new RepeatGuard(memory);
    this.#ordering = new Ordering(this.#admission, this.#credentials, memory);
    this.#orders = new OrdersWatch(this.#requests, this.#credentials);
    this.#signOut = new SignOut(this.#requests);
    this.live = new Live(this.#requests, this.#credentials, this.#orders, openSocket);
  }

  /** Whose token the client has, if any. Only the server can tell whether it is valid. */
  get userId(): string | null {
    return this.#credentials.userId;
  }

  get deviceId(): string {
    return this.#credentials.deviceId;
  }

  setToken(token: string | null): void {
    this.#credentials.setToken(token);
  }

  /**
   * At once forgets the token, places in waiting rooms, and any unanswered calls with their
   * addresses. Then the server ends the token, if it is a built-in one. If that fails, call it again.
   */
  signOut(): Promise<Result<object>> {
    const ended = this.#signOut.end(this.#credentials.token);
    this.#ordering.forget();
    this.#keyed.forget();
    this.#places.forget();
    this.#credentials.setToken(null);
    return ended;
  }

  /** Also called when a refused token is refreshed or dropped. Returns a function that stops it. */
  onTokenChange(listener: () => void): () => void {
    return this.#credentials.onChange(listener);
  }

  /** Gives each entry of a list, and reads a page when it is needed. A problem is the last result. */
  async *list<Path extends ListPath>(
    route: Path,
    ...[input]: Inputs<OperationAt<"get", Path>>
  ): AsyncGenerator<Result<EntryOf<OperationAt<"get", Path>>>, void> {
    type Page = { data: EntryOf<OperationAt<"get", Path>>[]; nextCursor: string | null };
    const get = this.get as (route: string, input: Partial<Call>) => Promise<Result<Page>>;
    let { path, query } = (input ?? {}) as Partial<Call>;
    for (;;) {
      const page = await get(route, { path, query });
      if (!page.ok) {
        yield page;
        return;
      }
      for (const data of page.data.data) yield { ok: true, data };
      if (page.data.nextCursor === null) return;
      query = { ...query, cursor: page.data.nextCursor };
    }
  }

  /** Resolves with the order or the refusal, having waited in line if it had to. */
  async placeOrder(
    campaignId: string,
    body: OrderRequest,
    options: RevisableOptions<OrderRequest> = {},
  ): Promise<Result<Order>> {
    return this.#orders.follow(() => this.#ordering.place(campaignId, body, options));
  }

  /** What that order would cost. It holds nothing. */
  quote(campaignId: string, body: OrderRequest): Promise<Result<Quote>> {
    return this.post("/v1/campaigns/{id}/quotes", { path: { id: campaignId }, body });
  }

  /** What a code would do, with any hidden items that it shows. It uses nothing. */
  checkCode(campaignId: string, promoCode: string): Promise<Result<Answer<"checkPromoCode">>> {
    const input = { path: { id: campaignId }, body: { promoCode } };
    return this.post("/v1/campaigns/{id}/promo-codes/check", input);
  }

  /** Enters the ballot, or joins the waiting list, once however often it is called before the answer comes. */
  enter(
    campaignId: string,
    body: EntryRequest,
    options: OrderOptions = {},
  ): Promise<Result<Entry>> {
    const call = { route: "/v1/campaigns/{id}/entries", path: { id: campaignId }, body };
    return this.#keyed.send(`enter ${campaignId}/${body.item}`, call, options);
  }

  /** Newest first. Those that wait have their `place`. */
  async myEntries(campaignId: string): Promise<Result<Entry[]>> {
    const page = await this.get("/v1/campaigns/{id}/entries", { path: { id: campaignId } });
    return page.ok ? { ok: true, data: page.data.data } : page;
  }

  /** It gives up an offer too, unless that has been paid for. */
  withdrawEntry({ campaignId, id }: Pick<Entry, "campaignId" | "id">): Promise<Result<Entry>> {
    const path = { id: campaignId, entryId: id };
    return this.delete("/v1/campaigns/{id}/entries/{entryId}", { path });
  }

  myReminder(campaignId: string): Promise<Result<Reminder>> {
    return this.get("/v1/campaigns/{id}/reminder", { path: { id: campaignId } });
  }

  /** For the next opening, or for the round of that index. It also registers the person. */
  setReminder(campaignId: string, round?: number): Promise<Result<Reminder>> {
    const body = round === undefined ? {} : { round };
    return this.post("/v1/campaigns/{id}/reminder", { path: { id: campaignId }, body });
  }

  /** All of them, or that of one round. */
  removeReminder(campaignId: string, round?: number): Promise<Result<Reminder>> {
    const query = round === undefined ? {} : { round };
    return this.delete("/v1/campaigns/{id}/reminder", { path: { id: campaignId }, query });
  }

  /** Makes one link for these tickets, however often it is called before the answer comes. */
  offerTickets(
    no: string,
    tickets: readonly string[],
    options: OrderOptions = {},
  ): Promise<Result<Answer<"offerTickets">>> {
    const call = { route: "/v1/orders/{no}/transfers", path: { no }, body: { tickets } };
    return this.#keyed.send(`offer ${digestOf([no, [...tickets].sort()])}`, call, options);
  }

  /** While an earlier try has no answer, it gets that answer instead. */
  acceptTransfer(
    body: Body<"acceptTransfer">,
    options: OrderOptions = {},
  ): Promise<Result<Answer<"acceptTransfer">>> {
    const call = { route: "/v1/transfers/accept", body };
    return this.#keyed.send(`accept ${digestOf(body.token)}`, call, options);
  }

  /** As `placeOrder`, for one place on a task. */
  async grabTask(
    boardId: string,
    task: Pick<Item, "key" | "price">,
    options: OrderOptions = {},
  ): Promise<Result<Order>> {
    const body = { lines: [{ item: task.key, quantity: 1 }], expectedAmount: task.price };
    return this.#orders.follow(() => this.#ordering.place(boardId, body, options, task.key));
  }

  /** Joins a campaign's waiting room, and says where the person stands, now and as it changes. */
  watchRoom(campaignId: string, options: RoomOptions, listener: (turn: Turn) => void): RoomWatch {
    return this.#rooms.watch(campaignId, options, listener);
  }

  /** Gives a board's open tasks now, and again as they come and go. */
  watchHall(
    boardId: string,
    options: HallOptions,
    listener: (result: Result<Hall>) => void,
  ): HallWatch {
    return new HallWatch(this.#requests, this.live, boardId, options, listener);
  }

  /** Makes the idempotency key, and resends through 202. */
  placeBid(
    boardId: string,
    key: string,
    amount: number,
    { revise, ...options }: Omit<RevisableOptions<Body<"placeBid">>, "key"> = {},
  ): Promise<Result<Answer<"placeBid">>> {
    const route = "/v1/campaigns/{id}/items/{key}/bids";
    const path = { id: boardId, key };
    const call = { method: "POST", route, path, body: { amount }, key: uniqueId(), revise };
    return this.#admission.send(call, new Waiters().add(options));
  }

  /** Starts one bargain, however often it is called before the answer comes. */
  startBargain(
    offerId: string,
    body: Body<"startBargain">,
    { revise, ...options }: RevisableOptions<Body<"startBargain">> = {},
  ): Promise<Result<Bargain>> {
    const call = { route: "/v1/campaigns/{id}/bargains", path: { id: offerId }, body, revise };
    return this.#keyed.send(`start ${offerId}/${body.item}`, call, options);
  }

  helpBargain(id: string, options: OrderOptions = {}): Promise<Result<Help>> {
    const call = { route: "/v1/bargains/{id}/helps", path: { id } };
    return this.#keyed.send(`help ${id}`, call, options);
  }

  /** Spends one chance. While an earlier draw has no answer, it gets that answer instead. */
  draw(campaignId: string, options: OrderOptions = {}): Promise<Result<Draw>> {
    const call = { route: "/v1/campaigns/{id}/draws", path: { id: campaignId } };
    return this.#keyed.send(`draw ${campaignId}`, call, options);
  }

  /** Whether a chance may have been spent with no result shown, as after a reload. */
  hasUnansweredDraw(campaignId: string): boolean {
    return this.#keyed.isUnanswered(`draw ${campaignId}`);
  }

  uploadWorkPicture(no: string, bytes: ArrayBuffer): Promise<Result<Answer<"uploadWorkPicture">>> {
    return this.#requests.send({
      method: "POST",
      route: "/v1/orders/{no}/pictures",
      path: { no },
      body: bytes,
    });
  }

  /** How to download a worker's picture. It needs the token, which an `<img>` cannot send. */
  workPictureRequest(id: string): Download {
    return this.#download({ route: "/v1/pictures/{id}", path: { id } });
  }

  /** How to download the person's tickets in an order. It needs the token, which a link cannot send. */
  ticketsPdfRequest(no: string, language?: "en" | "zh-CN"): Download {
    return this.#download({
      route: "/v1/orders/{no}/tickets.pdf",
      path: { no },
      query: { language },
    });
  }

  /** An order that has had no answer, as after a reload. Placing it again gets that answer. */
  unansweredOrder(campaignId: string): OrderRequest | undefined {
    return this.#ordering.unanswered(campaignId);
  }

  uploadPicture(bytes: ArrayBuffer): Promise<Result<Answer<"uploadPicture">>> {
    return this.#requests.send({ method: "POST", route: "/v1/admin/pictures", body: bytes });
  }

  /** The address of a route, for what the browser fetches itself: pictures and downloads. */
  urlOf(route: PathOf<"get">, path: Record<string, string>): string {
    return this.#requests.baseUrl + target({ route, path });
  }

  /** Stops live updates and waiting, so that a Node.js process can end. */
  close(): void {
    this.live.stop();
    this.#rooms.stop();
    this.clock.stop();
  }

  #download(call: Pick<Call, "route" | "path" | "query">): Download {
    const { token } = this.#credentials;
    return {
      url: this.#requests.baseUrl + target(call),
      headers: token === null ? {} : { authorization: `Bearer ${token}` },
    };
  }

  #caller<Verb extends Method>(method: Uppercase<Verb>): Caller<Verb> {
    const send = (whole: Call): Promise<Result<unknown>> => {
      const { route } = whole;
      if (whole.key !== undefined || (method === "POST" && signInRoutes.includes(route)))
        return this.#admission.send(whole, new Waiters());
      return method === "GET" || repeatableRoutes.includes(route)
        ? this.#requests.sendUntilDecided(whole)
        : this.#requests.send(whole);
    };
    const call = (route: string, input?: Partial<Call>): Promise<Result<unknown>> => {
      const ask = (): Promise<Result<unknown>> =>
        this.#repeatGuard.send({ ...input, method, route }, send);
      return route.startsWith("/v1/orders") ? this.#orders.follow(ask) : ask();
    };
    return call as unknown as Caller<Verb>;
  }
}
