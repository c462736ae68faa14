import { expect, test, vi } from "vitest";
import { noStorage, startOn } from "./fake-uni.ts";

const won = (no, way, status = "held") => ({ no, status, work: { way }, lines: [{ name: "Tap" }] });

async function launch(...how) {
  const uni = startOn(...how);
  const push = { createMessage: vi.fn(), addEventListener: vi.fn() };
  const android = { requestPermissions: vi.fn() };
  vi.stubGlobal("plus", { push, android, os: { name: "Android" } });
  return { uni, push, android, ...(await import("../src/work/wins.ts")) };
}

test("the App notifies of a grab, an award and an assignment, once each", async () => {
  const { announceWin, push } = await launch("app");
  const wins = [won("1", "grab"), won("2", "bid"), won("3", "assigned")];
  for (const order of [...wins, ...wins]) announceWin(order);

  expect(push.createMessage.mock.calls.map(([, , { title }]) => title)).toEqual([
    "You got the task",
    "Your bid won",
    "A task was assigned to you",
  ]);
  expect(push.createMessage.mock.lastCall[0]).toContain("Tap");
});

test("a restart does not repeat it", async () => {
  const disk = new Map();
  (await launch("app", {}, disk)).announceWin(won("1", "bid"));
  const { announceWin, push } = await launch("app", {}, disk);
  announceWin(won("1", "bid"));
  expect(push.createMessage).not.toHaveBeenCalled();
});

test("without storage it is still once in a run", async () => {
  const { announceWin, push } = await launch("app", noStorage);
  announceWin(won("1", "bid"));
  announceWin(won("1", "bid"));
  expect(push.createMessage).toHaveBeenCalledOnce();
});

test("old work and purchases are not news", async () => {
  const { announceWin, push } = await launch("app");
  announceWin(won("1", "bid", "expired"));
  announceWin(won("2", "grab", "confirmed"));
  announceWin({ ...won("3"), work: undefined });
  expect(push.createMessage).not.toHaveBeenCalled();
});

test("other targets show a toast for an award", async () => {
  const { announceWin, push, uni } = await launch("mp-weixin");
  announceWin(won("1", "bid"));
  expect(uni.showToast.mock.lastCall[0].title).toBe("Your bid won");
  expect(push.createMessage).not.toHaveBeenCalled();
});

test("Android is asked for leave, and a tap opens that task", async () => {
  const { announceWin, push, android } = await launch("app");
  const open = vi.fn();
  (await import("../src/platform/notifications.ts")).prepareNotifications(open);
  announceWin(won("42", "bid"));
  const [, onClick] = push.addEventListener.mock.lastCall;
  onClick({ payload: { from: "another sender" } });
  onClick({ payload: push.createMessage.mock.lastCall[1] });

  expect(android.requestPermissions).toHaveBeenCalledOnce();
  expect(open.mock.calls).toEqual([["42"]]);
});

test("a task that was taken back is announced once, unless that was long ago", async () => {
  const { push, uni } = await launch("app");
  const { announceRelease } = await import("../src/work/releases.ts");
  const released = (no, at) => ({ ...won(no, "grab"), notices: [{ type: "released", at }] });
  const recent = released("1", new Date().toISOString());
  const givenBack = { ...won("3", "grab", "cancelled"), notices: [] };

  for (const order of [recent, recent, released("2", "2001-01-01T00:00:00Z"), givenBack])
    announceRelease(order);

  expect(push.createMessage).toHaveBeenCalledOnce();
  expect(uni.showToast.mock.lastCall[0].title).toContain("Tap was taken back");
});
