import { kinds } from "../campaigns/kinds.ts";
import { bargain } from "./bargain/index.ts";
import { draw } from "./draw/index.ts";
import { sale } from "./sale/index.ts";
import { tasks } from "./tasks/index.ts";
import { ticketing } from "./ticketing/index.ts";

// A kind that the API has fails the type check until it is here.
Object.assign(kinds, { sale, ticketing, tasks, bargain, draw } satisfies typeof kinds);
