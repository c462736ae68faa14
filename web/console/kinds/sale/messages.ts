export const en = {
  kind: {
    sale: "Flash sale",
  },
  kindHint: {
    sale: "Limited stock of goods, first come, first served.",
  },
  kindCard: {
    sale: "Delivery",
  },
};

export const zh: typeof en = {
  kind: {
    sale: "限量抢购",
  },
  kindHint: {
    sale: "限量商品，先到先得。",
  },
  kindCard: {
    sale: "配送",
  },
};
