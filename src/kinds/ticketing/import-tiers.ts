import { itemColumns, itemImporter } from "../../sheets/imports/import-items.ts";

const { isRequired: _isRequired, ...optionalStock } = itemColumns.stock;

/** A seated tier has no stock until its seats come. */
const tierColumns = { ...itemColumns, stock: optionalStock } as const;

export const tierImporter = itemImporter(tierColumns);
