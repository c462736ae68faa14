import type { Settings } from "../../runtime/config/settings.ts";
import type { Message } from "./message.ts";

/** Aliyun approves a template either for mainland China or for everywhere else, never for both. */
export function aliyunTemplate(
  settings: Settings,
  { type, to }: Pick<Message, "type" | "to">,
): string | undefined {
  const own = pick(type, settings.smsTemplate, settings.smsNoticeTemplates);
  if (to.startsWith("+86")) return own;
  const { smsInternationalTemplate, smsInternationalNoticeTemplates, phoneRegions } = settings;
  const international = pick(type, smsInternationalTemplate, smsInternationalNoticeTemplates);
  // A shop that sends nothing to the mainland has only one set.
  return international ?? (phoneRegions.includes("CN") ? undefined : own);
}

function pick(
  type: string,
  forCodes: string | undefined,
  forNotices: Settings["smsNoticeTemplates"],
): string | undefined {
  if (type === "sign_in.code") return forCodes;
  return forNotices?.find(([notice]) => `notice.${notice}` === type)?.[1];
}
