import { PassThrough } from "node:stream";
import type { FastifyReply } from "fastify";
import Type from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { languages } from "../../core/language.ts";
import { Refused, refuse } from "../../core/refusal.ts";
import { CampaignParams } from "../../schemas/campaign.ts";
import { choice, fields, named, text } from "../../schemas/fields.ts";
import type { Importer } from "../../sheets/imports/importer.ts";
import {
  type Imported,
  type Progress,
  previewRows,
  runImport,
} from "../../sheets/imports/run-import.ts";
import { maxFileBytes } from "../../sheets/sheet.ts";
import { template } from "../../sheets/template.ts";
import { resultOf } from "../answer.ts";
import { type App, problemOf } from "../create-app.ts";
import { acceptBytes, FileBody } from "../file-bodies.ts";
import { renderProblem } from "../problem.ts";
import type { Services } from "../services.ts";
import { readCampaign } from "./read-campaign.ts";
import { operatorActionOf } from "./require-operator.ts";
import { csvResponse } from "./send-csv.ts";

const tags = ["Import"];
const progressType = "application/x-ndjson";
const progressEveryMs = 200;

const ImportedOut = named("ImportResult", {
  imported: Type.Integer({ description: "Rows. In a dry run, how many would be." }),
  dryRun: Type.Boolean(),
  ignoredHeaders: Type.Array(Type.String()),
  unknownPeople: Type.Optional(
    Type.Array(Type.Integer(), { description: "The lines whose person nobody is known as." }),
  ),
  encoding: Type.Optional(
    Type.String({ description: "In a dry run of a CSV file, what it was read as." }),
  ),
  rows: Type.Optional(
    Type.Array(
      Type.Unsafe<Record<string, string | number | undefined>>({
        type: "object",
        additionalProperties: true,
      }),
      { description: `In a dry run, the first ${previewRows} as read, each with its \`line\`.` },
    ),
  ),
});

/** Needs a scope of its own, since its bodies are files. */
export function importRoutes(scope: App, services: Services): void {
  acceptBytes(scope);

  async function find(id: string, what: string): Promise<[Campaign, Importer]> {
    const campaign = await readCampaign(services.engine, id);
    const importer = services.kinds.of(campaign).imports[what];
    if (!importer)
      throw new Refused(
        refuse("wrong_state", `A ${campaign.kind} campaign has no ${what} to import.`),
      );
    return [campaign, importer];
  }

  const ofAllKinds = services.kinds.all.flatMap(({ imports }) => Object.entries(imports));
  for (const [what, { needs, takesTurns = false }] of new Map(ofAllKinds)) {
    const noun = what.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

    scope.post(`/v1/admin/campaigns/:id/import/${what}`, {
      bodyLimit: maxFileBytes,
      config: { needs, isLong: true, isPinned: takesTurns },
      schema: {
        operationId: `import${noun}`,
        tags,
        summary: `Import ${what}, all or nothing: the body is a CSV or xlsx file's bytes`,
        description: `With \`Accept: ${progressType}\`, it answers lines of \`{progress}\`, and then \`{result}\` or \`{problem}\`.`,
        consumes: ["application/octet-stream"],
        params: CampaignParams,
        querystring: fields({
          dryRun: Type.Optional(choice(["true", "false"])),
          encoding: Type.Optional(
            text(1, 32, {
              description:
                "Of a CSV file. By default, Unicode or the one that is usual in the campaign's region.",
            }),
          ),
          sheet: Type.Optional(text(1, 100, { description: "Of a workbook that has several." })),
        }),
        body: FileBody,
        response: { 200: ImportedOut },
      },
      async handler(request, reply) {
        const [campaign, importer] = await find(request.params.id, what);
        const context = {
          services,
          campaign,
          operatorAction: operatorActionOf(request, campaign.id),
        };
        const run = async (onProgress: (progress: Progress) => void): Promise<Imported> => {
          const options = { ...request.query, dryRun: request.query.dryRun === "true", onProgress };
          return resultOf(
            await runImport(importer, request.body ?? Buffer.alloc(0), context, options),
          );
        };
        if (!request.headers.accept?.includes(progressType)) return (await run(() => {})) as never;
        return (await sendProgress(reply, services, run)) as never;
      },
    });

    scope.get(`/v1/admin/campaigns/:id/import/${what}/template`, {
      config: { needs: "campaigns:read" },
      schema: {
        operationId: `get${noun}Template`,
        tags,
        summary: `A sheet of ${what} to fill in`,
        params: CampaignParams,
        querystring: fields({ language: Type.Optional(choice(languages)) }),
        response: csvResponse,
      },
      async handler({ params, query }, reply) {
        const [, { columns }] = await find(params.id, what);
        return reply
          .type("text/csv; charset=utf-8")
          .header("content-disposition", `attachment; filename="${what}.csv"`)
          .send(template(columns, query.language ?? "en"));
      },
    });
  }
}

/** Progress travels in the answer itself, so no node has to remember an import. */
async function sendProgress(
  reply: FastifyReply,
  { log }: Services,
  run: (onProgress: (progress: Progress) => void) => Promise<Imported>,
): Promise<FastifyReply> {
  const lines = new PassThrough();
  reply.type(progressType).header("x-accel-buffering", "no").send(lines);
  let last = { stage: "", at: 0 };
  const ending = await run((progress) => {
    if (progress.stage === last.stage && performance.now() - last.at < progressEveryMs) return;
    last = { stage: progress.stage, at: performance.now() };
    lines.write(`${JSON.stringify({ progress })}\n`);
  }).then(
    (result) => JSON.stringify({ result }),
    (error) => `{"problem":${renderProblem(problemOf(error, reply.request, log))}}`,
  );
  lines.end(`${ending}\n`);
  return reply;
}
