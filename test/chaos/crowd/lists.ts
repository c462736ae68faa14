import { poll, until } from "../waiting.ts";
import { operate } from "./campaigns.ts";

const daySeconds = 86_400;

const edit =
  ({ id }, body) =>
  (client) =>
    client.patch("/v1/admin/campaigns/{id}", { path: { id }, body });

/** Brings the close forward. It is asked for again if that time passed on the way. */
export async function closeBallotIn(journal, campaign, ms) {
  await until("the ballot's close was set", async () => {
    campaign.ballot.entriesCloseAt = new Date(Date.now() + ms).toISOString();
    const operation = await journal.record(
      { action: "operate" },
      edit(campaign, { ballot: campaign.ballot }),
    );
    if (operation.refusal?.code === "invalid_request")
      journal.operations.splice(journal.operations.indexOf(operation), 1);
    return operation.answer;
  });
}

/** Otherwise each lapse would lead to another, until nobody waits. */
export function lengthenOffers(journal, { ticketing, ballot }) {
  const long = { offerSeconds: daySeconds };
  return Promise.all([
    operate(journal, edit(ticketing, { waitlist: long })),
    operate(journal, edit(ballot, { ballot: { ...ballot.ballot, ...long } })),
  ]);
}

/** Reads the proof once it is drawn. A ballot that never is, is the checker's to report. */
export function awaitDraw(journal, { id }) {
  const read = (client) => client.get("/v1/campaigns/{id}/ballot", { path: { id } });
  return poll(
    async () =>
      (await journal.record({ action: "proof", campaignId: id }, read)).answer?.state === "drawn",
    { everyMs: 200 },
  );
}
