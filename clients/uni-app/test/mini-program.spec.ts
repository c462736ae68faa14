import { readFileSync } from "node:fs";
import { expect } from "../../../test/browser/support/fixtures.ts";
import { publicFlags } from "../../../test/browser/support/site.ts";
import { startWechatOauth } from "../../../test/support/wechat-oauth.ts";
import { historyOf, publishBoard, test } from "./fixtures.ts";
import { launchMiniProgram } from "./mini-program.ts";

test("the built mini-program signs in through WeChat and does a task, with only `wx`", async ({
  launch,
}) => {
  const wechat = await startWechatOauth();
  const site = await launch(
    "serve",
    await publicFlags({ ...wechat.settings, ...wechat.miniSettings }),
  );
  const board = await publishBoard(site, []);
  const picture = readFileSync("src/ops/demo/pictures/deliveries.webp");
  const apis = {
    login: ({ success }) => success({ code: wechat.login("oAnn") }),
    chooseMedia: ({ success }) => success({ tempFiles: [{ tempFilePath: "wxfile://a.webp" }] }),
    getFileSystemManager: () => ({
      readFile: ({ encoding, success }) => success({ data: picture.toString(encoding) }),
    }),
  };
  const disk = new Map();
  const { client, load, close } = launchMiniProgram(site.url, apis, disk);
  await expect.poll(() => client.userId).toMatch(/^rushgate:/);
  const { userId } = client;

  let tasks = [];
  const hall = client.watchHall(board, {}, (result) => (tasks = result.data.tasks));
  await site.admin("POST", `/campaigns/${board}/items`, {
    items: [{ key: "a", name: "取件", price: 800 }],
  });
  await expect.poll(() => tasks[0]?.name).toBe("取件");
  hall.stop();
  const { no } = await load("hall/grab.js").grab(board, tasks[0]);
  await client.post("/v1/orders/{no}/accept", { path: { no } });
  const { bytes } = await load("platform/pictures.js").choosePicture();
  const { id } = (await client.uploadWorkPicture(no, bytes)).data;
  const { url, headers } = client.workPictureRequest(id);
  const stored = await fetch(url, { headers });
  expect(Buffer.from(await stored.arrayBuffer())).toEqual(picture);
  expect(await historyOf(site, board, "a")).toMatchObject([
    { userId, status: "confirmed", work: { channel: "mp-weixin", device: client.deviceId } },
  ]);

  // A refused token is renewed without a word, but signing out is respected.
  client.setToken(`${disk.get("rushgate:token")}-spoilt`);
  expect((await client.get("/v1/me")).data.userId).toBe(userId);
  load("session/sign-in.js").signOut();
  close();
  const again = launchMiniProgram(site.url, apis, disk);
  expect((await again.client.get("/v1/me")).problem.code).toBe("unauthenticated");
  again.close();
  wechat.stop();
});
