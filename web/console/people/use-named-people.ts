import { onScopeDispose, shallowReactive, watch } from "vue";
import { api } from "../api/client.ts";
import type { FieldReader } from "../forms/field-reader.ts";
import { t } from "../messages/translate.ts";
import type { Person } from "./directory.ts";

export interface NamedPeople {
  /** Undefined until what is typed now has been looked up. */
  found: readonly Person[] | undefined;
  /** The operator has said to go on with those whom nobody is known as. */
  acceptsUnknown: boolean;
  /** A form waits for this before it reads its fields. */
  lookUp(): Promise<void>;
  /** Gives `value` back, and refuses the field if it names nobody. */
  read<Value>(fields: FieldReader, field: string, value: Value): Value;
}

const typingPauseMs = 300;
const [maxPeople, maxLength] = [1000, 300];

/** Finds whom a form names while it is being typed, for `FoundPeople` to show. */
export function useNamedPeople(typed: () => readonly string[]): NamedPeople {
  const texts = (): string[] =>
    typed()
      .map((text) => text.trim())
      .filter(Boolean);
  let asking: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const named = shallowReactive<NamedPeople>({
    found: undefined,
    acceptsUnknown: false,
    lookUp: () => (asking ??= ask()),
    read<Value>(fields: FieldReader, field: string, value: Value): Value {
      if (!named.found) fields.refuse(field, t("people.notLookedUp"));
      else if (!named.acceptsUnknown && named.found.some(({ status }) => status === "unknown"))
        fields.refuse(field, t("people.unconfirmed"));
      return value;
    },
  });

  async function ask(): Promise<void> {
    const people = texts();
    // The form's own checks, or the server's, say what is wrong with such a list.
    const isAskable =
      people.length <= maxPeople && people.every((text) => text.length <= maxLength);
    if (people.length === 0 || !isAskable) {
      named.found = [];
      return;
    }
    const result = await api.post("/v1/admin/people/look-up", { body: { people } });
    if (`${people}` !== `${texts()}`) return;
    if (result.ok) named.found = result.data.people;
    else asking = undefined;
  }

  watch(
    () => JSON.stringify(texts()),
    () => {
      [asking, named.found, named.acceptsUnknown] = [undefined, undefined, false];
      clearTimeout(timer);
      timer = setTimeout(named.lookUp, typingPauseMs);
    },
    { flush: "sync", immediate: true },
  );
  onScopeDispose(() => clearTimeout(timer));
  return named;
}
