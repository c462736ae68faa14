import { onScopeDispose, type Ref, ref, watch } from "vue";
import {
  type NavigationGuard,
  onBeforeRouteLeave,
  onBeforeRouteUpdate,
  useRoute,
} from "vue-router";
import { session } from "../api/client.ts";
import { can } from "../api/session.ts";
import { t } from "../messages/translate.ts";
import { notify } from "../ui/notify.ts";

interface Draft<Form> {
  readonly form: Ref<Form>;
  /** The form as it opened or was last saved, to tell what the operator has changed. */
  saved(): Form;
  markSaved(sent?: Form): void;
}

/** The form that was open when a session ended. It is in memory only, so it goes with the tab. */
let kept: { operatorId?: string; path: string; typed: string; saved: string } | undefined;
let isOpenFormChanged: (() => boolean) | undefined;
let saveOpenForm: (() => Promise<void>) | undefined;

watch(
  session,
  (begun) => {
    if (begun && begun.operator.id !== kept?.operatorId) kept = undefined;
  },
  { flush: "sync" },
);

addEventListener("beforeunload", (event) => {
  if (kept || isOpenFormChanged?.()) event.preventDefault();
});

/** Saves the open form before an action that depends on it. False, with a notice, if it stays unsaved. */
export async function saveOpenDraft(): Promise<boolean> {
  if (isOpenFormChanged?.()) await saveOpenForm?.();
  if (!isOpenFormChanged?.()) return true;
  notify(t("general.saveFirst"), "error");
  return false;
}

/** A page's form, which asks before it is left unsaved, and outlasts the end of a session. */
export function useDraft<Form extends object>(
  fresh: Form,
  save?: () => Promise<void>,
): Draft<Form> {
  const { path } = useRoute();
  const operatorId = session.value?.operator.id;
  const resumed = kept?.path === path ? kept : undefined;
  kept = undefined;

  let saved = resumed?.saved ?? JSON.stringify(fresh);
  const form: Ref<Form> = ref(JSON.parse(resumed?.typed ?? saved));
  const isChanged = (): boolean => JSON.stringify(form.value) !== saved;
  isOpenFormChanged = isChanged;
  saveOpenForm = save;

  // Someone who may no longer see the page cannot choose to stay on it.
  const mayLeave: NavigationGuard = (to, from) =>
    to.path === path || !can(from.meta.needs) || !isChanged() || confirm(t("general.leaveUnsaved"));
  onBeforeRouteLeave(mayLeave);
  onBeforeRouteUpdate(mayLeave);

  onScopeDispose(() => {
    if (isOpenFormChanged === isChanged) isOpenFormChanged = undefined;
    if (session.value || !isChanged()) return;
    kept = { operatorId, path, typed: JSON.stringify(form.value), saved };
  });

  return {
    form,
    saved: () => JSON.parse(saved),
    markSaved(sent = form.value): void {
      saved = JSON.stringify(sent);
    },
  };
}
