import { posix } from "node:path";
import { createContext, runInContext } from "node:vm";
import { WebSocket } from "ws";
import { readBuilt } from "./builds.js";

function request({ url, method, header, data, success, fail }) {
  const body = typeof data === "object" ? Buffer.from(data) : data;
  fetch(url, { method, headers: header, body })
    .then(async (answer) => ({
      statusCode: answer.status,
      header: Object.fromEntries(answer.headers),
      data: await answer.text(),
    }))
    .then(success, (error) => fail({ errMsg: `request:fail ${error}` }));
}

function connectSocket({ url }) {
  const socket = new WebSocket(url);
  return {
    onOpen: (listener) => socket.on("open", listener),
    onMessage: (listener) => socket.on("message", (data) => listener({ data: String(data) })),
    onClose: (listener) => socket.on("close", listener),
    onError: (listener) => socket.on("error", listener),
    send: ({ data }) => socket.send(data),
    close: () => socket.close(),
  };
}

/**
 * Launches the built mini-program's logic, without its views, in a bare engine: timers and a
 * stand-in `wx`, but no `globalThis`, `Intl`, `eval`, or anything of a browser's or of Node.js's.
 */
export function launchMiniProgram(serverUrl, apis, disk = new Map()) {
  const device = () => ({
    language: "zh_CN",
    platform: "android",
    system: "Android 14",
    SDKVersion: "3.7.0",
  });
  const wx = {
    request,
    connectSocket,
    canIUse: () => false,
    getSystemInfoSync: device,
    getAppBaseInfo: device,
    getLaunchOptionsSync: () => ({}),
    getStorageSync: (key) => disk.get(key) ?? "",
    setStorageSync: (key, value) => disk.set(key, value),
    removeStorageSync: (key) => disk.delete(key),
    ...apis,
  };
  let app = null;
  const context = createContext(
    {
      ...{ wx, console, setTimeout, clearTimeout, setInterval, clearInterval },
      global: {},
      App: (options) => (app = options),
      getApp: () => app,
      getCurrentPages: () => [],
      Page: () => {},
      Component: () => {},
    },
    { codeGeneration: { strings: false } },
  );
  runInContext("delete this.Intl; delete this.globalThis;", context);

  const modules = new Map();
  function load(file) {
    if (!modules.has(file)) {
      modules.set(file, {});
      const source = `(function (exports, require) {${readBuilt("mp-weixin", file, serverUrl)}\n})`;
      const require = (path) => load(posix.join(posix.dirname(file), path));
      runInContext(source, context, file)(modules.get(file), require);
    }
    return modules.get(file);
  }
  load("app.js");
  app.onLaunch({});
  app.onShow({});

  const { client } = load("session/client.js");
  function close() {
    app.onHide();
    client.close();
  }
  return { client, load, close };
}
