import type { Problem, Result } from "rushgate/client";
import { type InjectionKey, shallowReactive } from "vue";
import { fieldMessage } from "../messages/explain.ts";
import { type FieldErrors, FieldReader } from "./field-reader.ts";

export interface Submission {
  isBusy: boolean;
  problem: Problem | undefined;
  errors: FieldErrors;
  /** Reads the form, and sends it unless a field is wrong. Resolves with the answer if it worked. */
  send<Body, Data>(
    read: (fields: FieldReader) => Body,
    call: (body: Body) => Promise<Result<Data>>,
  ): Promise<Data | undefined>;
  /** For an action that has no fields. */
  run<Data>(call: () => Promise<Result<Data>>): Promise<Data | undefined>;
}

export const submissionKey: InjectionKey<Submission> = Symbol("submission");

/** Errors name a list's rows by position, and point at the wrong ones once a row is removed. */
export function forgetErrors(submission: Submission): void {
  submission.errors = {};
  submission.problem = undefined;
}

/** The last call may have taken effect, so other terms under its reference would be refused. */
export function isInDoubt({ problem }: Submission): boolean {
  return ["unreachable", "busy", "internal_error"].includes(problem?.code ?? "");
}

export function useSubmit(): Submission {
  const submission: Submission = shallowReactive<Submission>({
    isBusy: false,
    problem: undefined,
    errors: {},

    async send(read, call) {
      if (submission.isBusy) return undefined;
      const fields = new FieldReader();
      const body = read(fields);
      submission.problem = undefined;
      submission.errors = fields.errors;
      if (Object.keys(fields.errors).length > 0) return undefined;

      submission.isBusy = true;
      const result = await call(body);
      submission.isBusy = false;
      if (result.ok) return result.data;
      submission.problem = result.problem;
      submission.errors = Object.fromEntries(
        (result.problem.errors ?? []).map(({ field, message }) => [
          field,
          fieldMessage(message, field),
        ]),
      );
      return undefined;
    },

    run: (call) => submission.send(() => null, call),
  });
  return submission;
}
