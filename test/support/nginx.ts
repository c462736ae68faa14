import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram, freePort, supervise } from "./services.ts";

export const nginxExample = readFileSync(
  new URL("../../deploy/nginx.conf", import.meta.url),
  "utf8",
);

/** Runs the shipped example before these nodes, with only its addresses and paths changed. */
export async function startNginx(nodes) {
  const program = findProgram("nginx", "nginx");
  const folder = mkdtempSync(join(tmpdir(), "rushgate-nginx-"));
  // When root starts nginx, its workers keep uploads here as another user.
  chmodSync(folder, 0o711);
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test
    -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
  execFileSync(findProgram("openssl", "openssl"), certify.split(/\s+/), {
    cwd: folder,
    stdio: "pipe",
  });

  const ports = { 80: await freePort(), 443: await freePort() };
  while (ports[443] === ports[80]) ports[443] = await freePort();
  const tempPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${folder}/${use};`,
  );
  const config = nginxExample
    .replace(/\/run|\/var\/log\/nginx|\/etc\/letsencrypt\/live\/[^/]+/g, folder)
    .replace(/^http \{/m, `$& ${tempPaths.join(" ")}`)
    .replace(/listen (80|443)/g, (_, port) => `listen 127.0.0.1:${ports[port]}`)
    // Not every machine has IPv6.
    .replace(/listen \[::\]:(80|443)/g, (_, port) => `listen unix:${folder}/${port}.socket`)
    .replace(/server 127\.0\.0\.1:3000(.*)/, (_, options) =>
      nodes.map(({ url }) => `server ${new URL(url).host}${options}`).join("\n"),
    );
  writeFileSync(join(folder, "nginx.conf"), config);

  const args = ["-c", join(folder, "nginx.conf"), "-e", "stderr", "-g", "daemon off;"];
  const url = `https://127.0.0.1:${ports[443]}`;
  const service = await supervise(url, folder, [program, args, {}], "SIGTERM", async () => {
    const socket = connect(ports[80], "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  return {
    ...service,
    plainUrl: `http://127.0.0.1:${ports[80]}`,
    ca: readFileSync(join(folder, "fullchain.pem")),
    accessLog: () => readFileSync(join(folder, "access.log"), "utf8"),
  };
}
