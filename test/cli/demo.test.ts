import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { secrets } from "../support/api.ts";
import { startDemo } from "../support/demo.ts";
import { listSteps } from "../support/lists.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { anAddress } from "../support/shorthand.ts";

test("the demo keeps to its own folder and secrets, whatever a real node's are", async () => {
  const [cwd, dataDir] = [scratchFolder(), scratchFolder()];

  const demo = await startDemo(cwd, { ...secrets, dataDir, databaseUrl: "not even a URL" });

  expect(demo.campaigns.length).toBeGreaterThan(1);
  expect(readdirSync(dataDir)).toEqual([]);
  expect(readdirSync(cwd)).toEqual(["rushgate-demo"]);
  expect(readdirSync(join(cwd, "rushgate-demo"))).toContain("secrets.json");
  expect(demo.output.stdout).not.toContain(secrets.adminKey);
});

test("the demo prints where its pages are, and lets each guest in as a new shopper", async () => {
  const { api, url, output } = await startDemo(scratchFolder());
  const signIn = async () => (await api.send("POST", "/v1/sign-in/guest")).body;

  const [first, second] = [await signIn(), await signIn()];

  expect(output.stdout).toContain(`${url}/\n`);
  expect(output.stdout).toContain(`${url}/console/setup#token=`);
  expect((await api.send("GET", "/v1/shop")).body.signIn.guest).toBe(true);
  expect((await api.send("GET", "/v1/me", first)).body.userId).toBe(first.userId);
  expect(second.userId).not.toBe(first.userId);
  expect((await api.send("GET", "/v1/admin/campaigns", first)).status).toBe(401);
});

test("guests alone can win the demo's bargain, and draw for prizes that are all in stock", async () => {
  const { api, campaigns, script } = await startDemo(scratchFolder());
  const [offer, draw] = ["bargain", "draw"].map((kind) => campaigns.find((c) => c.kind === kind));
  const asNewGuest = async (path, body) => {
    const { token } = (await api.send("POST", "/v1/sign-in/guest")).body;
    const headers = { "idempotency-key": "first" };
    return (await api.send("POST", path, { token, body, headers })).body;
  };
  const asOperator = async (path) => {
    const token = /ADMIN_KEY=(\S+)/.exec(script)[1];
    return (await api.send("GET", `/v1/admin/campaigns/${path}`, { token })).body;
  };

  const { id } = await asNewGuest(`/v1/campaigns/${offer.id}/bargains`, { item: "mug" });
  for (const _friend of [1, 2]) await asNewGuest(`/v1/bargains/${id}/helps`);

  expect((await api.send("GET", `/v1/bargains/${id}`)).body.status).toBe("won");
  const { items } = await asOperator(draw.id);
  expect(items.filter(({ available }) => available === 0)).toEqual([]);
  expect(items).toContainEqual(expect.objectContaining({ delivery: "code", total: 300 }));
  expect(await asNewGuest(`/v1/campaigns/${draw.id}/draws`)).toMatchObject({ chancesLeft: 4 });
  expect(await asOperator(`${draw.id}/audit`)).toEqual({ ok: true, problems: [] });
});

test("the demo's codes and lists work, and its orders have their charges", async () => {
  const { api, campaigns } = await startDemo(scratchFolder());
  const { token } = (await api.send("POST", "/v1/sign-in/guest")).body;
  const order = async (title, line, promoCode) => {
    const { id } = campaigns.find((campaign) => campaign.title.includes(title));
    const address = {
      recipient: "Ann",
      phone: "13800138000",
      region: "浙江省",
      street: "1 Main St",
    };
    const rest = title.startsWith("Moon") ? {} : { address };
    const body = { lines: [{ quantity: 1, ...line }], promoCode, ...rest };
    const headers = { "idempotency-key": "first" };
    return (await api.send("POST", `/v1/campaigns/${id}/orders`, { token, body, headers })).body;
  };
  const { id: finale } = campaigns.find(({ title }) => title.includes("finale"));
  const quote = async (promoCode) => {
    const body = { lines: [{ item: "standing", quantity: 1 }], promoCode };
    return (await api.send("POST", `/v1/campaigns/${finale}/quotes`, { token, body })).body;
  };

  expect(await order("sneakers", { item: "white-42" })).toMatchObject({ amount: 14_916 });
  expect(await order("tea", { item: "longjing" }, "tea20")).toMatchObject({ amount: 9100 });
  expect(
    await order("Moon River Nights: encore", { item: "standing", priceType: "child" }),
  ).toMatchObject({ amount: 4500 });
  expect(await quote()).toMatchObject({ code: "code_required" });
  expect(await quote("moon")).toMatchObject({ amount: 8000 });

  const { join } = listSteps(api);
  const idOf = (words) => campaigns.find(({ title }) => title.includes(words)).id;
  const address = { ...anAddress, region: "浙江省" };
  expect((await join(idOf("Signed"), "", { token, item: "signed" })).list).toBe("ballot");
  expect((await join(idOf("tea"), "", { token, item: "gift-box", address })).list).toBe("waitlist");
  const reminder = await api.send("POST", `/v1/campaigns/${idOf("mug")}/reminder`, { token });
  expect(reminder.status).toBeLessThan(300);
});
