import { salesExportRoute } from "./export.ts";
import { saleRoutes } from "./routes/sale-routes.ts";
import { tillRoutes } from "./routes/till-routes.ts";

export { auditBoxOffice } from "./audit.ts";
export { saleTable } from "./tables/sales.ts";

export const boxOfficeRoutes = [tillRoutes, saleRoutes, salesExportRoute];
