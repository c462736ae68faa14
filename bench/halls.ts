import { post } from "./admin-post.ts";
import type { Turn } from "./turn.ts";

/** Sections of 25 rows of 40. They bear `name`, since halls that are alike share their storage. */
export function seatFile(name: string, seats: number): string {
  const lines = Array.from({ length: seats }, (_, index) => {
    const [section, row] = [Math.floor(index / 1000), Math.floor(index / 40) % 25];
    return `seat,${name} ${section + 1},${row + 1},${(index % 40) + 1}\n`;
  });
  return `item,section,row,number\n${lines.join("")}`;
}

/** A published performance with one tier, which has no seats yet. */
export async function openHall(turn: Turn): Promise<string> {
  const terms = {
    kind: "ticketing",
    title: "Benchmark",
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    holdSeconds: 86_400,
    perUserLimit: 4,
    rateLimits: { userPerSecond: 5, ipPerSecond: 10_000_000 },
    items: [{ key: "seat", name: "Stands", price: 128_000, seats: [] }],
  };
  const { id } = await post<{ id: string }>(turn, "", JSON.stringify(terms));
  await post(turn, `/${id}/publish`, "{}");
  return id;
}

export async function importSeats(turn: Turn, id: string, file: string): Promise<number> {
  const path = `/${id}/import/seats`;
  return (await post<{ imported: number }>(turn, path, file, "text/csv")).imported;
}
