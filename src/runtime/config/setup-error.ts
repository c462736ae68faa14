/** Something that the operator must put right. Its message says what, and how. */
export class SetupError extends Error {
  override readonly name = "SetupError";
}
