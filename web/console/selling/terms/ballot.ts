import { api } from "../../api/client.ts";
import { maxHoldSeconds } from "../../campaigns/campaign.ts";
import { readRequiredTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { SectionForm } from "./section.ts";

declare module "./section.ts" {
  interface SellingForm {
    ballot: Record<"entriesCloseAt" | "offerSeconds" | "reviewSeconds", string> & {
      isOn: boolean;
      beacon: boolean;
      isPublished: boolean;
      /** Once its times cannot change. It is an instant, so that another time zone does not move it. */
      fixedClose: string | null;
    };
  }
}

const maxReviewSeconds = 30 * 86_400;

export const ballot: SectionForm = {
  formOf(campaign) {
    const { ballot: terms, status = "draft", timeZone = "" } = campaign ?? {};
    const isPublished = status !== "draft";
    const isFixed =
      isPublished && terms && (terms.beacon || Date.parse(terms.entriesCloseAt) <= api.clock.now());
    return {
      ballot: {
        isOn: Boolean(terms),
        entriesCloseAt: terms ? toWallTime(terms.entriesCloseAt, timeZone) : "",
        offerSeconds: String(terms?.offerSeconds ?? 86_400),
        reviewSeconds: String(terms?.reviewSeconds ?? 3600),
        beacon: terms?.beacon ?? false,
        isPublished,
        fixedClose: isFixed ? terms.entriesCloseAt : null,
      },
    };
  },
  read(fields, { ballot: form, timeZone }) {
    if (!form.isOn) return { ballot: null };
    const { fixedClose, entriesCloseAt, offerSeconds, reviewSeconds, beacon } = form;
    return {
      ballot: {
        entriesCloseAt:
          fixedClose ?? readRequiredTime(fields, "ballot.entriesCloseAt", entriesCloseAt, timeZone),
        offerSeconds: fields.whole("ballot.offerSeconds", offerSeconds, 1, maxHoldSeconds),
        reviewSeconds: fields.whole("ballot.reviewSeconds", reviewSeconds, 0, maxReviewSeconds),
        beacon,
      },
    };
  },
};
