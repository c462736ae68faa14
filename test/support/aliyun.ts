// Aliyun's SendSms, with the rules that its approved templates impose.
import { startProvider } from "./mock-servers.ts";

const variableRules = {
  code: /^\d{4,6}$/,
  no: /^[A-Za-z0-9]{1,35}$/,
  title: /^.{1,35}$/u,
  time: /^\d{4}-\d\d-\d\d \d\d:\d\d$/,
  amount: /^\d+(\.\d+)?$/,
};

const templates = {
  SMS_1: { isMainland: true, variables: ["code"] },
  SMS_2: { isMainland: true, variables: ["no", "amount"] },
  SMS_3: { isMainland: true, variables: ["title", "time"] },
  SMS_ABROAD_1: { isMainland: false, variables: ["code"] },
  SMS_ABROAD_2: { isMainland: false, variables: ["no", "amount"] },
};

function verdictOn({ PhoneNumbers, TemplateCode, TemplateParam }) {
  const [template, values] = [templates[TemplateCode], JSON.parse(TemplateParam)];
  const isMainland = PhoneNumbers.startsWith("86");
  if (!template) return "isv.SMS_TEMPLATE_ILLEGAL";
  if (isMainland && !template.isMainland) return "isv.DOMESTIC_NUMBER_NOT_SUPPORTED";
  if (!isMainland && template.isMainland) return "isv.MOBILE_NUMBER_ILLEGAL";
  if (template.variables.some((name) => !values[name])) return "isv.TEMPLATE_MISSING_PARAMETERS";
  const isFit = template.variables.every((name) => variableRules[name].test(values[name]));
  return isFit ? "OK" : "isv.TEMPLATE_PARAMS_ILLEGAL";
}

/** `delivered` has the messages that it accepted. A refusal comes under status 200. */
export async function startAliyun() {
  const aliyun = Object.assign(await startProvider(), { delivered: [] });
  aliyun.reply = ({ body }) => {
    const form = Object.fromEntries(new URLSearchParams(body));
    const Code = verdictOn(form);
    const { PhoneNumbers: to, TemplateCode: template, TemplateParam } = form;
    if (Code === "OK") aliyun.delivered.push({ to, template, ...JSON.parse(TemplateParam) });
    return [200, { Code }];
  };
  return aliyun;
}
