import { expect, onTestFinished, test } from "vitest";
import { Vault } from "../../src/store/vault.ts";
import { Api, crowd, secrets } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { siteForTest, stackForTest } from "../support/sites.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

const secret = "a-new-installation-secret-for-these-tests";

/** A site that has stopped, with a webhook whose secret is sealed under the old RUSHGATE_SECRET. */
async function aSiteWithSealedData() {
  const site = await siteForTest();
  const node = await site.startNode(allowLoopback);
  const api = new Api(node.url);
  const receiver = await addReceiver(api);
  onTestFinished(receiver.stop);
  await node.stop();
  return {
    api,
    receiver,
    adopt: (flags, more) =>
      runCli(["migrate", "--adopt-secrets", ...flags], {
        given: { ...site.given, secret, ...more },
      }),
    async start(overrides) {
      api.urls = [(await site.startNode({ ...allowLoopback, ...overrides })).url];
    },
  };
}

test("sealed data stays readable under a new secret, given the previous one", async () => {
  const { receiver, adopt, start } = await aSiteWithSealedData();

  const refused = await adopt(["--previous-secret", "a-mistyped-secret"]);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/PREVIOUS_SECRET.*--discard-encrypted/s),
  });
  await expect(start({ secret })).rejects.toThrow("RUSHGATE_SECRET is not the one");
  const adopted = await adopt([], { previousSecret: secrets.secret });

  expect(adopted.code).toBe(0);
  expect(JSON.stringify([refused, adopted])).not.toMatch(/installation-secret|mistyped/);
  await expect(start()).rejects.toThrow("RUSHGATE_SECRET is not the one");
  await start({ secret });
  await receiver.sendTest();
  await receiver.drained();
  expect(isSignedWith(receiver.secret, receiver.requests[0])).toBe(true);
});

test("after discarding, a webhook sends nothing until its secret is rotated", async () => {
  const { api, receiver, adopt, start } = await aSiteWithSealedData();

  expect(await adopt(["--discard-encrypted"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Discarded"),
  });

  await start({ secret });
  await receiver.sendTest();
  expect((await receiver.afterAttempts(1)).attempts[0].outcome).toContain("Rotate");
  expect(receiver.requests).toEqual([]);
  const { body: rotated } = await api.admin("POST", `${receiver.path}/rotate`);
  await api.admin("POST", `${receiver.path}/replay`);
  await receiver.drained();
  expect(isSignedWith(rotated.secret, receiver.requests[0])).toBe(true);
});

test("nodes that first need the data key at once agree on it", async () => {
  const { nodes } = await stackForTest();

  const keyrings = await crowd(4, (index) =>
    new Vault(nodes[index % nodes.length].engine.store, secrets.secret).open(),
  );

  const sealed = keyrings[0].seal("test", "text");
  expect(keyrings.map((keyring) => keyring.unseal("test", sealed))).toEqual(Array(4).fill("text"));
});
