import { execFileSync } from "node:child_process";
import { chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "./services.ts";

/**
 * Writes certificates into a server's folder, and gives each one's `{cert, key}` paths. The
 * `authority` signs the `server`'s, for the host name localhost, and the `client`'s, for the user
 * shop. The `stranger` signs nothing.
 */
export function makeCertificates(folder) {
  const { uid, gid } = statSync(folder);
  function make(name, subject, more = []) {
    const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1";
    const args = [...request.split(" "), "-subj", `/CN=${subject}`, "-keyout", key, "-out", cert];
    execFileSync(findProgram("openssl", "openssl"), [...args, ...more], { stdio: "ignore" });
    chownSync(key, uid, gid);
    return { cert, key };
  }
  const authority = make("authority", "An authority");
  const signed = ["-CA", authority.cert, "-CAkey", authority.key];
  return {
    authority,
    stranger: make("stranger", "Another authority"),
    server: make("server", "localhost", [...signed, "-addext", "subjectAltName=DNS:localhost"]),
    client: make("client", "shop", signed),
  };
}
