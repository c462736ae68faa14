import { probePrefix } from "../crowd/crowd.ts";

const moments = {
  locked: ({ statement }) => statement.includes("for update"),
  reading: ({ statement }) => statement.includes(probePrefix),
  written: ({ statement }) => statement.includes(probePrefix) && statement.includes("insert into"),
  committed: ({ transaction, isCommit }) => isCommit && transaction.includes(probePrefix),
};

/** Acts when the database has answered a worker's batch on the sale, before the worker hears it. */
export function inWorkersBatch({ stack, campaigns }, moment, act) {
  const matches = (step) =>
    step.node.role === "worker" &&
    step.side === "reply" &&
    step.transaction.includes(campaigns.sale.id) &&
    moments[moment](step);
  return stack.wire.atNext(`a worker's batch was at "${moment}"`, matches, act);
}

/** Whether this step is the database acknowledging a commit that changed a campaign. */
export function isCommitReply({ side, isCommit, transaction }) {
  return side === "reply" && isCommit && /update .campaigns./.test(transaction);
}
