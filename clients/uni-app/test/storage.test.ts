import { expect, test, vi } from "vitest";
import { RushgateClient } from "../../../src/client/index.ts";
import { noStorage, startOn } from "./fake-uni.ts";

async function launch(...how) {
  startOn(...how);
  const { storage } = await import("../src/platform/storage.ts");
  return new RushgateClient({ baseUrl: "https://shop.test", storage });
}

test("the device id outlives a restart", async () => {
  const disk = new Map();
  const { deviceId } = await launch("app", {}, disk);
  expect((await launch("app", {}, disk)).deviceId).toBe(deviceId);
});

test.each(["mp-weixin", "app"])("without storage, it lasts one run of %s", async (target) => {
  const client = await launch(target, noStorage);
  const { deviceId } = client;

  expect(client.deviceId).toBe(deviceId);
  expect((await launch(target, noStorage)).deviceId).not.toBe(deviceId);
});

test("without storage, H5 keeps it in the tab's name, and never the token", async () => {
  vi.stubGlobal("window", { name: "" });
  const client = await launch("h5", noStorage);
  const { deviceId } = client;
  client.setToken("secret");

  expect(window.name).not.toContain("secret");
  expect((await launch("h5", noStorage)).deviceId).toBe(deviceId);
});

test("a tab's name that could not go in a header is ignored", async () => {
  vi.stubGlobal("window", { name: "rushgate:device=两\n行" });
  expect((await launch("h5", noStorage)).deviceId).toMatch(/^[\w-]+$/);
});

test("signing out holds even if storage will not forget the token", async () => {
  const token = `x.${btoa('{"sub":"ann"}')}.x`;
  const disk = new Map([["rushgate:token", token]]);
  const client = await launch("app", { removeStorageSync: noStorage.removeStorageSync }, disk);
  expect(client.userId).toBe("ann");

  client.signOut();
  expect(client.userId).toBeNull();
});
