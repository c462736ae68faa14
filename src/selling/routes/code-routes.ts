import { randomInt } from "node:crypto";
import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { randomCharacters } from "../../core/order-number.ts";
import { plainCode } from "../../core/promo-code.ts";
import { Refused, refuseFields } from "../../core/refusal.ts";
import { exportRoute } from "../../http/admin/export-routes.ts";
import { keyedActionOf } from "../../http/admin/keyed-action.ts";
import { readCampaign } from "../../http/admin/read-campaign.ts";
import { operatorActionOf } from "../../http/admin/require-operator.ts";
import { found, resultOf } from "../../http/answer.ts";
import type { App } from "../../http/create-app.ts";
import type { Services } from "../../http/services.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { fields, integer, text } from "../../schemas/fields.ts";
import {
  isPosition,
  PageOf,
  pageQuery,
  shortListQuery,
  toRecordPage,
  toShortPage,
} from "../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../schemas/place-order.ts";
import { PromoCodeIn } from "../../schemas/selling.ts";
import { listItems } from "../../store/items.ts";
import type { RecordQuery } from "../../store/journal-table.ts";
import { promoCodesExport } from "../export-codes.ts";
import { sellingCommands } from "../rules/commands.ts";
import { faultOfCode } from "../rules/manage-codes.ts";
import { isKnownCode, lotOf, type PromoCode } from "../rules/promo-codes.ts";
import type { SellingTypes } from "../rules/types.ts";
import {
  CodeLotOut,
  codeLimitFields,
  codeTermFields,
  NewPromoCodeIn,
  PromoCodeOut,
  presentCode,
  presentLot,
  readTimes,
  toNewCode,
} from "../schemas/promo-codes.ts";
import { maxCodesInLot, storeLot } from "../store-lot.ts";
import { findPromoCodes, listTypedCodes } from "../tables/promo-codes.ts";
import { requireFeature } from "./require-feature.ts";

const shared = { tags: ["Codes"], params: CampaignParams };
// A code is worth money, so reading campaigns is not enough to see them.
const config = { needs: "campaigns:write" } as const;
const path = "/v1/admin/campaigns/:id/promo-codes";

export function promoCodeRoutes(app: App, { engine, kinds }: Services): void {
  const read = async (id: string): Promise<Campaign<SellingTypes>> =>
    requireFeature(kinds, await readCampaign(engine, id), "promoCodes");

  app.post(path, {
    config,
    bodyLimit: 1024 * 1024,
    schema: {
      ...shared,
      operationId: "addPromoCodes",
      summary: "Add codes, all or none",
      description: "A code with no `maxUses` can be used any number of times.",
      body: fields({ codes: Type.Array(NewPromoCodeIn, { minItems: 1, maxItems: 1000 }) }),
      response: { 201: Type.Object({ codes: Type.Array(PromoCodeOut) }) },
    },
    async handler(request, reply) {
      const { id } = request.params;
      const codes = request.body.codes.map(toNewCode);
      const action = operatorActionOf(request, id, { count: codes.length });
      resultOf(await engine.manage(id, sellingCommands.addPromoCodes, { codes }, action));
      const added = codes.map((code) => presentCode({ ...code, lot: 0, position: 0, uses: 0 }));
      return reply.code(201).send({ codes: added });
    },
  });

  app.get(path, {
    config,
    schema: {
      ...shared,
      operationId: "listPromoCodes",
      summary: "The codes that were typed, newest first, or one of any lot",
      querystring: fields({ ...pageQuery(isPosition), code: Type.Optional(PromoCodeIn) }),
      response: { 200: PageOf(PromoCodeOut) },
    },
    async handler({ params, query: { code, ...paging } }) {
      const campaign = await read(params.id);
      const list = (page: RecordQuery): Promise<PromoCode[]> =>
        engine.store.read(async (session) =>
          code === undefined
            ? listTypedCodes(session, campaign.id, page)
            : (await findPromoCodes(session, campaign.id, [plainCode(code)])).filter((each) =>
                isKnownCode(campaign, each),
              ),
        );
      return toRecordPage(paging, list, presentCode);
    },
  });

  app.patch(path, {
    config,
    schema: {
      ...shared,
      operationId: "editPromoCode",
      summary: "Change how often or when a code can be used. An `endsAt` in the past stops it",
      body: fields({ code: PromoCodeIn, ...codeLimitFields }),
      response: { 200: PromoCodeOut },
    },
    async handler(request) {
      const [{ id }, { code, ...limits }] = [request.params, request.body];
      const edit = { ...readTimes(limits), code: plainCode(code) };
      return presentCode(
        resultOf(
          await engine.manage(
            id,
            sellingCommands.editPromoCode,
            edit,
            operatorActionOf(request, id, { promoCode: edit.code, ...limits }),
          ),
        ),
      );
    },
  });

  app.post(`${path}/lots`, {
    config: { ...config, isLong: true },
    schema: {
      ...shared,
      operationId: "generatePromoCodes",
      summary: "Generate a lot of random codes, each for one use by default",
      description: "Read them from `promo-codes.csv`.",
      headers: OptionalKeyHeader,
      body: fields({
        count: integer(1, maxCodesInLot),
        name: Type.Optional(text(0, 100)),
        prefix: Type.Optional(Type.String({ pattern: "^([A-Za-z][A-Za-z0-9-]{0,19})?$" })),
        ...codeTermFields,
      }),
      response: { 201: CodeLotOut },
    },
    async handler(request, reply) {
      const { count, name = "", prefix = "", ...given } = request.body;
      const { id } = await read(request.params.id);
      const terms = toNewCode({ maxUses: 1, ...given, code: "" });
      const items = await engine.store.read((session) => listItems(session, id));
      const fault = faultOfCode(terms, (key) => items.some((item) => item.key === key));
      if (fault) throw new Refused(refuseFields([fault]));
      const lot = { name, codes: randomCodes(plainCode(prefix), count), termsOf: () => terms };
      const stored = await storeLot(engine, id, lot, keyedActionOf(request, id, { count }));
      return reply.code(201).send(presentLot(resultOf(stored)));
    },
  });

  app.get(`${path}/lots`, {
    config,
    schema: {
      ...shared,
      operationId: "listCodeLots",
      summary: "The lots of codes that were generated or imported, newest first",
      querystring: shortListQuery,
      response: { 200: PageOf(CodeLotOut) },
    },
    async handler({ params, query }) {
      const { codeLots = [] } = (await read(params.id)).details;
      return toShortPage(codeLots.toReversed().map(presentLot), query);
    },
  });

  app.patch(`${path}/lots/:lot`, {
    config,
    schema: {
      ...shared,
      operationId: "editCodeLot",
      summary: "Stop all the codes of a lot, or let them be used again",
      params: Type.Object({ id: Type.String(), lot: Type.String() }),
      body: fields({ ended: Type.Boolean() }),
      response: { 200: CodeLotOut },
    },
    async handler(request) {
      const [{ id, lot }, { ended }] = [request.params, request.body];
      const action = operatorActionOf(request, id, { lot, ended });
      return presentLot(
        resultOf(
          await engine.manage(
            id,
            sellingCommands.endLot,
            { id: Number(lot), isEnded: ended },
            action,
          ),
        ),
      );
    },
  });
}

/** Eleven random characters are 55 bits. With no prefix a letter comes first, so that no spreadsheet sees a number. */
function randomCodes(prefix: string, count: number): string[] {
  const codes = new Set<string>();
  while (codes.size < count)
    codes.add(
      (prefix || "R") + randomCharacters(randomInt) + randomCharacters(randomInt).slice(0, 3),
    );
  return [...codes].sort();
}

export const promoCodesExportRoute = exportRoute({
  name: "promo-codes",
  operationId: "exportPromoCodes",
  summary: "A campaign's codes and their uses",
  config,
  filters: { lot: Type.Optional(integer(1, Number.MAX_SAFE_INTEGER)) },
  make: (campaign, isWanted, { kinds }, { lot }: { lot?: number }) => {
    requireFeature(kinds, campaign, "promoCodes");
    if (lot !== undefined) found(lotOf(campaign, { lot }), "lot of codes");
    return promoCodesExport(campaign, isWanted, lot);
  },
});
