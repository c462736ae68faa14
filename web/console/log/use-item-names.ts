import { shallowReactive } from "vue";
import { api } from "../api/client.ts";
import { type LogEntry, pageOf } from "./entries.ts";

/** The log keeps items' keys. Each name is read once, when an entry first shows it. */
export function useItemNames(): (entry: LogEntry, key: string) => string {
  const names = shallowReactive(new Map<string, string>());
  const asked = new Set<string>();

  async function read(page: string, id: string): Promise<void> {
    if (page.startsWith("/orders/")) {
      const order = await api.getQuietly("/v1/admin/orders/{no}", { path: { no: id } });
      for (const { item, name } of order.ok ? order.data.lines : [])
        names.set(`${id} ${item}`, name);
    } else {
      const campaign = await api.getQuietly("/v1/admin/campaigns/{id}", { path: { id } });
      for (const { key, name } of campaign.ok ? campaign.data.items : [])
        names.set(`${id} ${key}`, name);
    }
  }

  return (entry, key) => {
    const page = pageOf(entry);
    if (page && !asked.has(page)) {
      asked.add(page);
      void read(page, entry.target);
    }
    return names.get(`${entry.target} ${key}`) ?? key;
  };
}
