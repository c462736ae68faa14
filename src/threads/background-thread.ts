// Runs the scheduled audits, the deliveries and the sweeps.
import { startBackgroundWork } from "../background.ts";
import { kinds } from "../kinds/index.ts";
import { runSideNode } from "./side-node.ts";

runSideNode((services) => startBackgroundWork(services, kinds));
