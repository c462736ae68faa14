import { yieldToEventLoop } from "../runtime/yield-to-event-loop.ts";

export interface Paging {
  readonly rowsPerPage?: number;
  readonly rest?: () => Promise<void>;
}

/**
 * Reads a long run of rows page by page. SQLite answers without leaving the event loop, so it
 * yields between pages to keep a sale running meanwhile.
 */
export async function* inPages<Row>(
  readPage: (last: Row | undefined, limit: number) => Promise<Row[]>,
  { rowsPerPage = 500, rest = yieldToEventLoop }: Paging = {},
): AsyncGenerator<Row[]> {
  let page: Row[] = [];
  do {
    page = await readPage(page.at(-1), rowsPerPage);
    yield page;
    await rest();
  } while (page.length === rowsPerPage);
}
