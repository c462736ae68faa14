const holdSeconds = 2;
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * Stock that the crowd leaves alone. The item and the seats cost nothing, so their orders never
 * lapse. The spares are standing places, to be held and given back.
 */
export const reserves = {
  item: "souvenir",
  units: 3,
  seats: ["Box1", "Box2"],
  spare: "foyer",
  spares: 8,
};

/** One campaign of each kind, and a ballot. Stock is scarce, so that it runs out and comes back all the time. */
export function chooseCampaigns({ between, chance }) {
  const item = (key, price, more) => ({ key, name: key, price, ...more });
  const seats = ["A", "B", "C"].flatMap((row) =>
    upTo(between(4, 8)).map((number) => ({ id: row + number, section: "Stalls", row, number })),
  );
  const box = reserves.seats.map((id, index) => ({
    id,
    section: "Box",
    row: "A",
    number: index + 1,
  }));
  return {
    sale: {
      perUserLimit: null,
      rules: { shopperRefunds: true },
      items: [
        item("phone", 900, { stock: between(4, 14), perUserLimit: 2 }),
        item("case", 250, { stock: between(6, 20), perUserLimit: 3 }),
        // Never runs out, so that ordering it shows whether sales go on.
        item("leaflet", 0, { stock: 9000 }),
        item(reserves.item, 0, { stock: reserves.units }),
      ],
    },
    ticketing: {
      perUserLimit: 4,
      waitlist: { offerSeconds: holdSeconds },
      rules: { shopperRefunds: true },
      items: [
        item("stalls", 500, { seats }),
        item("floor", 200, { stock: between(3, 8) }),
        item("box", 0, { seats: box }),
        item(reserves.spare, 100, { stock: reserves.spares }),
      ],
    },
    tasks: {
      perUserLimit: 2,
      items: upTo(between(6, 12)).map((n) => item(`task-${n}`, 100, { stock: between(1, 2) })),
    },
    bargain: {
      perUserLimit: 1,
      rules: {
        reserveStock: chance(0.5),
        shopperRefunds: true,
        lifetimeSeconds: holdSeconds,
        paymentSeconds: holdSeconds,
      },
      items: [item("kettle", 1000, { floorPrice: 400, cuts: between(2, 3), stock: between(3, 8) })],
    },
    draw: {
      rules: { chancesTotal: 3, maxWinsPerUser: 2 },
      items: [
        item("mug", 100, { oddsPpm: 500_000, stock: between(4, 10) }),
        item("voucher", 100, { oddsPpm: 300_000, stock: 0, delivery: "code" }),
      ],
      codes: upTo(between(6, 14)).map((number) => `CODE-${number}`),
    },
    ballot: {
      kind: "sale",
      perUserLimit: 2,
      rules: { shopperRefunds: true },
      ballot: { entriesCloseAt: "2100-01-01T00:00:00Z", offerSeconds: holdSeconds },
      items: [item("sneaker", 700, { stock: between(3, 6) })],
    },
  };
}

/** An operator's call that must succeed. */
export async function operate(journal, call) {
  const { answer, refusal } = await journal.record({ action: "operate" }, call);
  if (!answer) throw new Error(`An operator's call failed: ${JSON.stringify(refusal)}`);
  return answer;
}

/** Gives the campaigns by name, each as it was asked for and with its id. */
export async function openCampaigns(journal, chosen) {
  async function open([kind, { codes: names, ...terms }]) {
    const body = { kind, title: kind, currency: "CNY", timeZone: "UTC", holdSeconds, ...terms };
    const post = (route, input) => operate(journal, (client) => client.post(route, input));
    const { id } = await post("/v1/admin/campaigns", { body });
    // Seeds share a database, and a code can be in one draw only.
    const codes = names?.map((name) => `${id}-${name}`);
    if (codes) {
      const sheet = ["item,code", ...codes.map((code) => `voucher,${code}`)].join("\n");
      const bytes = new TextEncoder().encode(sheet).buffer;
      await post("/v1/admin/campaigns/{id}/import/codes", { path: { id }, body: bytes });
    }
    await post("/v1/admin/campaigns/{id}/publish", { path: { id } });
    return [kind, { ...body, id, codes }];
  }
  return Object.fromEntries(await Promise.all(Object.entries(chosen).map(open)));
}
