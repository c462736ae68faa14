import { describe, expect, test } from "vitest";
import { aPerformance, codesOf } from "../../../../test/support/a-performance.ts";
import { start } from "../../../../test/support/a-sale.ts";

function atTheDoor(terms) {
  const show = aPerformance(terms);
  return { show, order: show.buy("ann", 2) };
}

describe("checking in", () => {
  test("admits each ticket once, and then says when and where it was used", () => {
    const { show, order } = atTheDoor();
    expect(show.checkIn(order).verdict).toBe("admitted");
    show.advance({ seconds: 5 });

    expect(show.checkIn(order, { by: "South door" })).toMatchObject({
      verdict: "used",
      place: { admission: { at: start, by: "North door" } },
    });
    expect(show.checkIn(order, {}, codesOf(order)[1]).verdict).toBe("admitted");
    expect(show.admitted()).toBe(2);
  });

  test("answers a resent scan as it did the first time, and counts it once", () => {
    const { show, order } = atTheDoor();

    const verdicts = ["one", "one", "two"].map(
      (request) => show.checkIn(order, { request }).verdict,
    );

    expect(verdicts).toEqual(["admitted", "admitted", "used"]);
    expect(show.admitted()).toBe(1);
  });

  test("knows no ticket of another order, nor of a rehearsal", () => {
    const { show, order } = atTheDoor();
    const rehearsal = atTheDoor({ rehearsalOf: "real" });

    expect(show.checkIn(show.buy("bob", 1), {}, codesOf(order)[0])).toBeRefused("not_found");
    expect(rehearsal.show.checkIn(rehearsal.order)).toBeRefused("not_found");
  });

  test("admits nobody from the moment of a cancellation, before any refund", () => {
    const { show, order } = atTheDoor();

    show.run("cancelCampaign", {});

    expect(show.checkIn(order).verdict).toBe("cancelled");
  });
});

describe("undoing a check-in", () => {
  test("makes the ticket good again", () => {
    const { show, order } = atTheDoor();
    show.checkIn(order);

    expect(show.undo(order, { usedAt: start }).verdict).toBe("undone");

    expect(show.admitted()).toBe(0);
    expect(show.undo(order, { usedAt: start }).verdict).toBe("unused");
    expect(show.checkIn(order).verdict).toBe("admitted");
  });

  test("leaves a later admission, which the caller has not seen", () => {
    const { show, order } = atTheDoor();
    show.checkIn(order);
    show.undo(order, { usedAt: start });
    show.advance({ seconds: 5 });
    show.checkIn(order);

    expect(show.undo(order, { usedAt: start }).verdict).toBe("used");
    expect(show.admitted()).toBe(1);
  });

  test("does not bring back a refunded ticket", () => {
    const { show, order } = atTheDoor();
    show.checkIn(order);
    show.refund(order);

    expect(show.undo(order, { usedAt: start }).verdict).toBe("refunded");
  });
});
