import { Kinds } from "../core/kinds.ts";
import { bargain } from "./bargain/index.ts";
import { draw } from "./draw/index.ts";
import { sale } from "./sale/index.ts";
import { tasks } from "./tasks/index.ts";
import { ticketing } from "./ticketing/index.ts";

export const kinds = new Kinds([sale, ticketing, tasks, bargain, draw]);
