// The console imports this, so it imports nothing.
export const defaultBargainLimits = { helpsPerDay: 5, bargainsPerUser: 5 };
