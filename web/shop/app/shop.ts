import type { Answer, Problem } from "rushgate/client";
import { type ShallowRef, shallowRef } from "vue";
import { client } from "./client.ts";

export const shop: ShallowRef<Answer<"getShop"> | undefined> = shallowRef();
export const shopProblem: ShallowRef<Problem | undefined> = shallowRef();

export async function loadShop(): Promise<void> {
  shopProblem.value = undefined;
  const result = await client.get("/v1/shop");
  if (result.ok) shop.value = result.data;
  else shopProblem.value = result.problem;
}
