// Answers 204 to every POST, and to a GET how many there have been.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setPriority } from "node:os";

// A real receiver is on another machine, and takes no CPU from the sale.
setPriority(19);

let received = 0;
const server = createServer((request, response) => {
  if (request.method === "GET") response.end(`${received}`);
  else {
    received += 1;
    request.resume().on("end", () => response.writeHead(204).end());
  }
}).listen(0, "127.0.0.1", () => {
  console.log(`listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
