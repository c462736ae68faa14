import {
  get,
  type Item,
  madeUpAddress,
  post,
  type Shopper,
} from "../../ops/rehearsal/crowd/shoppers.ts";
import {
  confirm,
  keyedBy,
  type Script,
  type Stage,
  takePart,
} from "../../ops/rehearsal/crowd/stage.ts";

interface Bargain {
  readonly id: string;
  readonly price: number;
  readonly orderNo: string | null;
}

/** Someone who starts a bargain, and as many friends as it needs. */
interface Party {
  readonly item: Item;
  readonly started: Promise<Bargain | undefined>;
  friendsToCome: number;
  helpsNeeded: number;
}

/** The crowd comes in parties. Friends who have no bargain to help try to start their own. */
export function bargaining(stage: Stage): Script {
  const { copy, shoppers, calls } = stage;
  const address = copy.rules.requiresAddress ? madeUpAddress : undefined;
  let latest: Party | undefined;

  function start(shopper: Shopper): Promise<Bargain | undefined> {
    return takePart(stage, shopper, "/bargains", { item: shopper.item.key, address });
  }

  async function help(friend: Shopper, party: Party): Promise<void> {
    const bargain = await party.started;
    if (!bargain) return void (await start(friend));
    const path = `/v1/bargains/${bargain.id}`;
    await calls.make("read", { ...get(path, friend), ignoresBody: true });
    const cut = await calls.make(
      "action",
      post(`${path}/helps`, friend.token, {}, keyedBy(friend)),
    );
    if (!cut || --party.helpsNeeded > 0) return;
    const won = await calls.make<Bargain>("read", get(path, friend));
    if (!won?.orderNo) return;
    const status = won.price > 0 ? "held" : "confirmed";
    await confirm(stage, { no: won.orderNo, amount: won.price, status });
  }

  return {
    reads: ["/bargains"],
    next() {
      const party = latest;
      if (party && party.friendsToCome-- > 0) {
        const shopper = shoppers.next(party.item);
        return { shopper, act: () => help(shopper, party) };
      }
      const shopper = shoppers.next(shoppers.nextItem());
      const { item } = shopper;
      let share: (bargain: Bargain | undefined) => void;
      const started = new Promise<Bargain | undefined>((resolve) => {
        share = resolve;
      });
      latest = { item, started, friendsToCome: item.cuts ?? 0, helpsNeeded: item.cuts ?? 0 };
      return { shopper, act: async () => share(await start(shopper)) };
    },
  };
}
