export type Channel = "h5" | "mp-weixin" | "app";

declare const process: { env: { UNI_PLATFORM: Channel } };

/** The target being built. The compiler fills it in, and drops the code for the others. */
export const channel: Channel = process.env.UNI_PLATFORM;
