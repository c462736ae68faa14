import { type ClientOptions, RushgateClient } from "rushgate/client";
import { type Ref, ref } from "vue";
import { channel } from "../platform/channel.ts";
import { openUniSocket } from "../platform/socket.ts";
import { storage } from "../platform/storage.ts";
import { timeoutsMs, uniTransport } from "../platform/transport.ts";
import { renewWechatToken } from "./wechat.ts";

export const connection: ClientOptions = {
  baseUrl: import.meta.env.VITE_RUSHGATE_URL,
  channel,
  storage,
  transport: uniTransport,
  openSocket: openUniSocket,
  timeoutMs: timeoutsMs[channel],
};

export const client: RushgateClient = new RushgateClient({
  ...connection,
  refreshToken: () => (channel === "mp-weixin" ? renewWechatToken(client) : null),
});

export const userId: Ref<string | null> = ref(client.userId);

client.onTokenChange(() => {
  userId.value = client.userId;
});
