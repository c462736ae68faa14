import { type ComputedRef, computed, reactive, watchEffect } from "vue";
import type { FieldReader } from "../../../forms/field-reader.ts";

export const maxTickets = 100;

export interface NamedPlace {
  readonly id: string;
  readonly label: string;
}

export interface HolderRow extends NamedPlace {
  readonly form: { name: string; document: string };
}

/** A form for each place. What was typed stays with its place while others come and go. */
export function useHolders(places: () => readonly NamedPlace[]): ComputedRef<HolderRow[]> {
  const typed = reactive(new Map<string, HolderRow["form"]>());
  watchEffect(() => {
    for (const { id } of places()) if (!typed.has(id)) typed.set(id, { name: "", document: "" });
  });
  return computed(() =>
    places().flatMap((place) => {
      const form = typed.get(place.id);
      return form ? [{ ...place, form }] : [];
    }),
  );
}

export function readHolders(fields: FieldReader, rows: readonly HolderRow[]): HolderRow["form"][] {
  return rows.map(({ form }, index) => ({
    name: fields.text(`holders[${index}].name`, form.name),
    document: fields.text(`holders[${index}].document`, form.document),
  }));
}
