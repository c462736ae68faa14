// How the checker reads rows, from the manual and not from the product's code.

export const sum = (values, of) => values.reduce((total, value) => total + of(value), 0);

export const isSold = ({ status }) => ["confirmed", "submitted", "fulfilled"].includes(status);
export const isLive = (order) => order.status === "held" || isSold(order);

export const unitsKept = ({ quantity, refunded = 0 }) => quantity - refunded;

export const seatsOf = (places = []) => places.flatMap(({ seat }) => seat?.id ?? []);

export function groupBy(values, keyOf) {
  const groups = new Map();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(value);
  }
  return groups;
}

/** The keys that more than one value has. */
export function duplicates(values, keyOf = (value) => value) {
  return [...groupBy(values, keyOf)].filter(([, group]) => group.length > 1).map(([key]) => key);
}

/** Each campaign's terms, with its own rows. */
export function byCampaign({ campaigns, rows }) {
  return campaigns.map((campaign) => {
    const own = (table) => table.filter((row) => row.campaign_id === campaign.id);
    const tables = Object.entries(rows).map(([name, table]) => [name, own(table)]);
    return { campaign, ...Object.fromEntries(tables) };
  });
}

export const tableOf = {
  order: "orders",
  start: "bargains",
  help: "helps",
  draw: "draws",
  enter: "entries",
};

export const requestOf = (row) => `${row.campaign_id} ${row.user_id} ${row.request_key}`;
export const requestsOf = ({ campaignId, userId, keys }) =>
  keys.map((key) => `${campaignId} ${userId} ${key}`);

/** Each operation that carried a key, with the rows that were made under its keys. */
export function keyedOperations({ operations, rows }) {
  return Object.entries(tableOf).flatMap(([action, table]) => {
    const byRequest = groupBy(rows[table], requestOf);
    return operations
      .filter((operation) => operation.action === action)
      .map((operation) => [
        operation,
        requestsOf(operation).flatMap((request) => byRequest.get(request) ?? []),
      ]);
  });
}

export function nameOf({ action, userId = "an operator", no, keys }) {
  return `the ${action} by ${userId} (${no ?? keys.join()})`;
}
