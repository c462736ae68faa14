import { RushgateClient } from "rushgate/client";

export const client = new RushgateClient({ channel: "web" });

export function pictureUrl(id: string): string {
  return client.urlOf("/v1/pictures/{id}", { id });
}
