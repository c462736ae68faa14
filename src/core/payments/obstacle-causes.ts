export const priceCauses = [
  "currency_not_taken",
  "amount_too_small",
  "amount_too_large",
  "amount_too_precise",
] as const;

export const obstacleCauses = [...priceCauses, "address_not_public"] as const;
