import { afterAll, expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { fairnessSteps, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { done } from "../support/task-boards.ts";

const { api, advance, stop } = await startStackWithMovableTime(behindProxy);
afterAll(stop);

const { order, join } = fairnessSteps(api);
const noisiest = () => done(api.admin("GET", "/noisiest"));
const refusalsOf = async (userId) =>
  (await done(api.admin("GET", `/refusals?userId=${userId}`))).data;

test("the noisiest users, devices and addresses are those of the last two minutes", async () => {
  const id = await api.sale({ waitingRoom: wideRoom });
  await crowd(2, () => join(id, "ann", { address: "203.0.113.1" }));
  await crowd(5, (index) => order(id, "bob", { device: "rig", address: `2001:db8:0:1::${index}` }));

  await expect.poll(noisiest).toEqual({
    user: [
      { value: "bob", requests: 5 },
      { value: "ann", requests: 2 },
    ],
    device: [{ value: "rig", requests: 5 }],
    address: [
      { value: "2001:db8:0:1::/64", requests: 5 },
      { value: "203.0.113.1", requests: 2 },
    ],
  });
  await advance({ seconds: 121 });
  expect(await noisiest()).toEqual({ user: [], device: [], address: [] });
});

test("a person's record has their latest twenty refusals, newest first, and no successes", async () => {
  const soldOut = await crowd(21, () => api.sale({ stock: 0 }));
  const [open, plain] = [await api.sale(), await api.sale()];
  await done(order(open, "dan"));
  await Promise.all(soldOut.map((id) => order(id, "cat")));
  await expect.poll(() => refusalsOf("cat")).toHaveLength(20);

  await join(plain, "cat", { device: "phone", address: "2001:db8::1" });

  await expect
    .poll(async () => (await refusalsOf("cat"))[0])
    .toEqual({
      at: expect.any(String),
      campaignId: plain,
      action: "join",
      code: "wrong_state",
      times: 1,
      device: "phone",
      address: "2001:db8::/64",
    });
  expect((await refusalsOf("cat")).slice(1)).toMatchObject(
    Array(19).fill({ action: "order", code: "sold_out", device: null }),
  );
  expect(await refusalsOf("dan")).toEqual([]);
});
