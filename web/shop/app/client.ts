import { RushgateClient } from "rushgate/client";

export const client = new RushgateClient({
  channel: "web",
  solveGeetest: async (captchaId) => (await import("../access/geetest.ts")).slide(captchaId),
});

export function pictureUrl(id: string): string {
  return client.urlOf("/v1/pictures/{id}", { id });
}
