interface TransportRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly body?: string | ArrayBuffer;
  readonly timeoutMs: number;
}

export interface TransportResponse {
  readonly status: number;
  /** Names may be in any case. */
  readonly headers: Record<string, string>;
  readonly body: string;
}

/** Carries one request. It rejects only if no answer came, never because of the status. */
export type Transport = (request: TransportRequest) => Promise<TransportResponse>;

export const fetchTransport: Transport = async ({ url, timeoutMs, ...request }) => {
  // AbortSignal.timeout is missing from many phones' browsers.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...request, signal: timeout.signal });
    const headers: Record<string, string> = {};
    response.headers.forEach((value, name) => {
      headers[name] = value;
    });
    return { status: response.status, headers, body: await response.text() };
  } finally {
    clearTimeout(timer);
  }
};

interface SocketEvents {
  onOpen(): void;
  onMessage(text: string): void;
  /** Also when it could not be opened. */
  onClose(): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

export type OpenSocket = (url: string, events: SocketEvents) => Socket;

interface StandardWebSocket extends Socket {
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "open" | "close" | "error", listener: () => void): void;
}

export type WebSocketClass = new (url: string) => StandardWebSocket;

/** Adapts the browser's WebSocket class, or one like it, such as the `ws` package's. */
export function standardSocket(WebSocketClass: WebSocketClass): OpenSocket {
  return (url, events) => {
    const socket = new WebSocketClass(url);
    socket.addEventListener("open", () => events.onOpen());
    socket.addEventListener("message", ({ data }) => events.onMessage(String(data)));
    socket.addEventListener("close", () => events.onClose());
    socket.addEventListener("error", () => events.onClose());
    return socket;
  };
}
