import { getCountryForTimezone } from "countries-and-timezones";

/** The code page in which Excel saves plain "CSV", and the countries where that is not Windows-1252. */
const countriesByEncoding = {
  gb18030: "CN",
  big5: "HK MO TW",
  cp932: "JP",
  cp949: "KP KR",
  cp874: "TH",
  "windows-1250": "AL BA CZ HR HU MD ME PL RO RS SI SK TM",
  "windows-1251": "BG BY KG KZ MK MN RU TJ UA",
  "windows-1253": "CY GR",
  "windows-1254": "AZ TR UZ",
  "windows-1255": "IL",
  "windows-1256": "AE AF BH DZ EG IQ IR JO KW LB LY MA OM PK PS QA SA SD SY TN YE",
  "windows-1257": "EE LT LV",
  "windows-1258": "VN",
};

export function legacyEncodingOf(timeZone: string, currency: string): string {
  // Zones may be stored in any case.
  const zone = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  // UTC is in no country. A currency's code begins with its country's.
  const country = getCountryForTimezone(zone)?.id ?? currency.slice(0, 2);
  const entry = Object.entries(countriesByEncoding).find(([, list]) => list.includes(country));
  return entry?.[0] ?? "windows-1252";
}
