// Reads a URL by the names and rules of MySQL's own clients, which the driver does not know.
import { isIP } from "node:net";
import type mysql from "mysql2/promise";
import { readUrlParameters } from "../../runtime/config/url-parameters.ts";
import {
  isOptional,
  isVerified,
  readMode,
  readPem,
  refuseUrl,
  type Tls,
  urlVariable,
} from "./tls.ts";

const tlsNames = ["ssl-mode", "ssl-ca", "ssl-cert", "ssl-key"] as const;
const otherNames = ["socket", "get-server-public-key"] as const;

const modes = {
  DISABLED: "off",
  PREFERRED: "preferred",
  REQUIRED: "required",
  VERIFY_CA: "authority",
  VERIFY_IDENTITY: "identity",
} as const;

export function readMysqlUrl(text: string): { config: mysql.ConnectionOptions; tls: Tls } {
  const url = new URL(text);
  const given = readUrlParameters(urlVariable, text, [...tlsNames, ...otherNames], (name) =>
    name.toLowerCase(),
  );
  const { socket, "get-server-public-key": getsKey = "false" } = given;
  if (!["true", "false"].includes(getsKey))
    refuseUrl("get-server-public-key must be true or false");
  const host = decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "");
  const config = {
    host,
    port: Number(url.port),
    user: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    database: decodeURIComponent(url.pathname.slice(1)),
    socketPath: socket,
    allowPublicKeyRetrieval: getsKey === "true",
  };
  const tls = readTls(given);
  // Given an address, the driver would check the certificate against the name localhost.
  if (tls.mode === "identity" && isIP(host)) {
    refuseUrl("ssl-mode=VERIFY_IDENTITY needs a host name. With an IP address, use VERIFY_CA");
  }
  return { config, tls: socket && tls.mode === "preferred" ? { ...tls, mode: "off" } : tls };
}

function readTls(given: Partial<Record<(typeof tlsNames)[number], string>>): Tls {
  const { "ssl-ca": ca, "ssl-cert": cert, "ssl-key": key } = given;
  const named = given["ssl-mode"]?.toUpperCase() ?? (ca ? "VERIFY_CA" : "PREFERRED");
  const mode = readMode("ssl-mode", named, modes);
  if (ca && !isVerified(mode)) refuseUrl("ssl-ca needs ssl-mode=VERIFY_CA or VERIFY_IDENTITY");
  if (mode === "authority" && !ca) refuseUrl("ssl-mode=VERIFY_CA needs ssl-ca");
  if (!cert !== !key) refuseUrl("ssl-cert and ssl-key need each other");
  if (cert && isOptional(mode)) {
    refuseUrl("ssl-cert needs ssl-mode=REQUIRED, VERIFY_CA or VERIFY_IDENTITY");
  }
  return {
    mode,
    ca: readPem("ssl-ca", ca),
    cert: readPem("ssl-cert", cert),
    key: readPem("ssl-key", key),
  };
}
