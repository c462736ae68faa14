import { itemImporter, soldItemColumns } from "../../sheets/imports/import-items.ts";

const { isRequired: _isRequired, ...optionalStock } = soldItemColumns.stock;

/** A seated tier has no stock until its seats come. */
const tierColumns = { ...soldItemColumns, stock: optionalStock } as const;

export const tierImporter = itemImporter(tierColumns);
