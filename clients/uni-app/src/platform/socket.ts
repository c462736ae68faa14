import type { OpenSocket } from "rushgate/client";

const ignore = (): void => {};

export const openUniSocket: OpenSocket = (url, events) => {
  let isWanted = true;
  // Given a callback, it returns the socket and not a promise. The SDK is told of a failure only
  // after it has the socket, as it would be by a browser.
  const task = uni.connectSocket({ url, fail: () => void setTimeout(() => events.onClose(), 0) });
  const close = (): void => task.close({ fail: ignore });
  // WeChat may refuse to close a socket that is still opening, and allows only five.
  task.onOpen(() => (isWanted ? events.onOpen() : close()));
  task.onMessage(({ data }) => events.onMessage(String(data)));
  task.onClose(() => events.onClose());
  task.onError(() => events.onClose());
  return {
    send: (data) => task.send({ data, fail: () => events.onClose() }),
    close(): void {
      isWanted = false;
      close();
    },
  };
};
