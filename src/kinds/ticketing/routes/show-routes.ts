import Type from "typebox";
import { keyedActionOf } from "../../../http/admin/keyed-action.ts";
import { operatorActionOf } from "../../../http/admin/require-operator.ts";
import { requirePictures } from "../../../http/admin/require-pictures.ts";
import { accepted, found } from "../../../http/answer.ts";
import type { App } from "../../../http/create-app.ts";
import type { Services } from "../../../http/services.ts";
import { defaultPageSize, PageOf, pageQuery, toPage } from "../../../schemas/paging.ts";
import { OptionalKeyHeader } from "../../../schemas/place-order.ts";
import {
  NewShowIn,
  ProgrammeOut,
  presentProgramme,
  presentShow,
  ShowEditIn,
  ShowOut,
} from "../schemas/show.ts";
import { showsOf } from "../shows.ts";

const tags = ["Ticketing"];
const params = Type.Object({ id: Type.String() });
const reads = { needs: "campaigns:read" } as const;
const writes = { needs: "campaigns:write" } as const;

export function showRoutes(app: App, { engine, pictures, present }: Services): void {
  const shows = showsOf(engine);

  app.post("/v1/admin/shows", {
    config: writes,
    schema: {
      operationId: "createShow",
      tags,
      summary: "Create a show. Performances join it by their `showId`",
      headers: OptionalKeyHeader,
      body: NewShowIn,
      response: { 201: ShowOut },
    },
    async handler(request, reply) {
      const { body } = request;
      await requirePictures(pictures, body);
      const show = await shows.create(
        { description: "", poster: null, ...body },
        keyedActionOf(request, "", { title: body.title }),
      );
      return reply.code(201).send(presentShow(accepted(show)));
    },
  });

  app.get("/v1/admin/shows", {
    config: reads,
    schema: {
      operationId: "listShows",
      tags,
      summary: "Shows, newest first",
      querystring: Type.Object(pageQuery((id) => shows.ids.isOurs(id))),
      response: { 200: PageOf(ShowOut) },
    },
    handler: async ({ query: { cursor, limit = defaultPageSize } }) =>
      toPage(await shows.list(cursor, limit + 1), limit, ({ id }) => id, presentShow),
  });

  app.get("/v1/admin/shows/:id", {
    config: reads,
    schema: {
      operationId: "getShowInFull",
      tags,
      summary: "A show with its performances, drafts too",
      params,
      response: { 200: ProgrammeOut },
    },
    handler: async ({ params }) =>
      presentProgramme(present, found(await shows.withDrafts(params.id), "show"), true),
  });

  app.patch("/v1/admin/shows/:id", {
    config: writes,
    schema: {
      operationId: "editShow",
      tags,
      summary: "Change a show",
      params,
      body: ShowEditIn,
      response: { 200: ShowOut },
    },
    async handler(request) {
      const { params, body } = request;
      await requirePictures(pictures, body);
      return presentShow(
        accepted(await shows.edit(params.id, body, operatorActionOf(request, params.id, body))),
      );
    },
  });

  app.delete("/v1/admin/shows/:id", {
    config: writes,
    schema: {
      operationId: "removeShow",
      tags,
      summary: "Remove a show that has no performances",
      params,
      response: { 200: ShowOut },
    },
    async handler(request) {
      const { id } = request.params;
      return presentShow(accepted(await shows.remove(id, operatorActionOf(request, id))));
    },
  });
}
