import { shallowReactive } from "vue";
import { api } from "../api/client.ts";
import { withPriceType } from "../orders/lines.ts";
import { type LogEntry, pageOf } from "./entries.ts";

interface Names {
  itemName(entry: LogEntry, key: string, priceType?: string): string;
  currencyOf(entry: LogEntry): string | undefined;
  campaignTitle(entry: LogEntry): string | undefined;
}

/** The log keeps ids and keys. Each name is read once, when an entry first shows it. */
export function useNames(): Names {
  const names = shallowReactive(new Map<string, string>());
  const asked = new Set<string>();

  async function read(page: string, id: string): Promise<void> {
    if (page.startsWith("/orders/")) {
      const order = await api.getQuietly("/v1/admin/orders/{no}", { path: { no: id } });
      if (!order.ok) return;
      names.set(`currency ${id}`, order.data.currency);
      for (const { item, name, priceType, priceTypeName } of order.data.lines) {
        names.set(`${id} ${item}`, name);
        if (priceType && priceTypeName) names.set(`type ${id} ${item} ${priceType}`, priceTypeName);
      }
    } else {
      const campaign = await api.getQuietly("/v1/admin/campaigns/{id}", { path: { id } });
      if (!campaign.ok) return;
      names.set(id, campaign.data.title);
      names.set(`currency ${id}`, campaign.data.currency);
      for (const { key, name } of campaign.data.items) names.set(`${id} ${key}`, name);
    }
  }

  function find(entry: LogEntry, key: string): string | undefined {
    const page = pageOf(entry);
    if (page && !asked.has(page)) {
      asked.add(page);
      void read(page, entry.target);
    }
    return names.get(key);
  }

  return {
    itemName: (entry, key, priceType) =>
      withPriceType(
        find(entry, `${entry.target} ${key}`) ?? key,
        priceType && (find(entry, `type ${entry.target} ${key} ${priceType}`) ?? priceType),
      ),
    currencyOf: (entry) =>
      /^\/(campaigns|orders)\//.test(pageOf(entry) ?? "")
        ? find(entry, `currency ${entry.target}`)
        : undefined,
    campaignTitle: (entry) =>
      pageOf(entry)?.startsWith("/campaigns/") ? find(entry, entry.target) : undefined,
  };
}
