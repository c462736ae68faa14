import { Api } from "./api.ts";
import { spawnCli } from "./processes.ts";

export async function startDemo(cwd, given) {
  const demo = spawnCli(["demo"], { cwd, given: { port: "0", ...given } });
  const [, url, script] = await demo.printed(/running at (\S+).*terminal:\n(.*)\nCtrl-C/s);
  const api = new Api(url);
  const campaigns = (await api.send("GET", "/v1/campaigns")).body.data;
  return { ...demo, url, api, script, campaigns };
}
