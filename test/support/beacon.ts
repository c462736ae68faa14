/** A round of drand's quicknet, as the League of Entropy published it. */
export const published = {
  round: 1000,
  at: Date.parse("2023-08-23T15:59:24Z"),
  signature:
    "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
};
