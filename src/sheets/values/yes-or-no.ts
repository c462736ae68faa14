import { badValue, type CellFault } from "../faults.ts";

type YesOrNo = "yes" | "no";

export function readYesOrNo(written: string): YesOrNo | CellFault {
  const word = written.normalize("NFKC");
  if (/^(yes|y|true|1|是|✓|√)$/i.test(word)) return "yes";
  return /^(no|n|false|0|否)$/i.test(word) ? "no" : badValue(written, "but must be yes or no");
}
