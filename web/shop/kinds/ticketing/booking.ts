import type { Campaign, Item, OrderRequest } from "rushgate/client";
import { type ComputedRef, computed, type Ref, ref, shallowRef, watch } from "vue";
import { isSameLine, unitsOf } from "../../../../src/core/stock.ts";
import { toAddress } from "../../checkout/address.ts";
import { type SaleState, useSaleState } from "../../checkout/sale-state.ts";
import { type Line, roomFor, withLine } from "../../checkout/selection.ts";
import { isBeforeDraw } from "../../lists/stages.ts";
import { areComplete, holdersOf } from "./holders.ts";
import type { ChosenSeat, Place, TicketDraft } from "./ticket-draft.ts";
import { countByPrice, placesOf, toOrderLines, useTicketDraft } from "./ticket-draft.ts";

/** What a performance's page and its checkout both work on. */
export interface Booking {
  readonly sale: SaleState;
  readonly draft: TicketDraft;
  readonly places: ComputedRef<Place[]>;
  /** Seats that were dropped from the choice since the shopper last changed it. */
  readonly lost: Readonly<Ref<readonly ChosenSeat[]>>;
  /** Whether the last seat tapped was one too many. */
  readonly isOverLimit: Readonly<Ref<boolean>>;
  /** The most tickets of a tier and price type that fit beside the others. */
  roomIn(item: string, priceType?: string): number;
  setLine(line: Line): void;
  setPriceType(seat: ChosenSeat, priceType: string | undefined): void;
  toggle(seat: ChosenSeat): void;
  drop(isLost: (seat: ChosenSeat) => boolean): void;
}

// The API's own bound on an order.
const maxParty = 100;

export function useBooking(campaign: () => Campaign): Booking {
  const tierOf = (item: string): Item | undefined =>
    campaign().items.find(({ key }) => key === item);
  const isSeated = (item: string): boolean => tierOf(item)?.seated === true;
  const draft = useTicketDraft(campaign().id, isSeated);
  // An entry names no seats.
  if (isBeforeDraw(campaign())) draft.way = "best";
  // The campaign changes with every sale, which must not look like a change of choice.
  const places = computed<Place[]>((before) => {
    const fresh = placesOf(draft, isSeated);
    return before && JSON.stringify(before) === JSON.stringify(fresh) ? before : fresh;
  });
  const lines = computed(() => countByPrice(places.value));
  const sale = useSaleState(campaign, {
    lines: () => lines.value,
    reduceTo,
    isCounted: (item) => !places.value.some((place) => place.seat && place.item === item),
    address: () => draft.address,
    compose,
  });
  const lost = shallowRef<ChosenSeat[]>([]);
  const isOverLimit = ref(false);

  function compose(): OrderRequest | undefined {
    const holders = campaign().rules.namedTickets ? holdersOf(draft, places.value) : undefined;
    if (places.value.length === 0 || (holders && !areComplete(holders))) return undefined;
    const { shipping } = campaign();
    const address = shipping ? toAddress(draft.address, shipping) : undefined;
    if (shipping && !address) return undefined;
    const allowSplit = (draft.way === "best" && draft.allowSplit) || undefined;
    return { lines: toOrderLines(places.value), allowSplit, holders, address };
  }

  /** Each tier keeps the places that were chosen first. */
  function reduceTo(allowed: readonly Line[]): void {
    const shown = places.value;
    for (const line of lines.value) {
      const quantity = unitsOf(allowed, line);
      const excess = shown.filter((place) => isSameLine(place, line)).slice(quantity);
      if (excess.some(({ seat }) => !seat))
        draft.counted = withLine(draft.counted, { ...line, quantity });
      draft.seats = draft.seats.filter(({ id }) => !excess.some(({ seat }) => seat?.id === id));
    }
  }

  function roomIn(item: string, priceType?: string): number {
    const tier = tierOf(item);
    const perUserLimit = Math.min(campaign().perUserLimit ?? maxParty, maxParty);
    return tier ? roomFor(tier, { ...campaign(), perUserLimit }, lines.value, priceType) : 0;
  }

  function clearNotices(): void {
    lost.value = [];
    isOverLimit.value = false;
  }

  function setLine(line: Line): void {
    clearNotices();
    draft.allowSplit = false;
    if (isSeated(line.item)) draft.way = "best";
    draft.counted = withLine(draft.counted, line);
  }

  function setPriceType({ id }: ChosenSeat, priceType: string | undefined): void {
    clearNotices();
    draft.seats = draft.seats.map((seat) => (seat.id === id ? { ...seat, priceType } : seat));
  }

  function toggle(seat: ChosenSeat): void {
    clearNotices();
    const others = draft.seats.filter(({ id }) => id !== seat.id);
    if (others.length < draft.seats.length) draft.seats = others;
    else if (unitsOf(lines.value, seat) >= roomIn(seat.item)) isOverLimit.value = true;
    else draft.seats = [...others, { ...seat }];
  }

  function drop(isLost: (seat: ChosenSeat) => boolean): void {
    const gone = draft.seats.filter(isLost);
    if (gone.length === 0) return;
    lost.value = [...lost.value, ...gone];
    draft.seats = draft.seats.filter((seat) => !gone.includes(seat));
  }

  watch(() => draft.way, clearNotices);
  watch(sale.purchase.refusal, (refusal) => {
    if (refusal?.code === "seat_taken") drop(({ id }) => refusal.seats?.includes(id) === true);
    else clearNotices();
  });

  return { sale, draft, places, lost, isOverLimit, roomIn, setLine, setPriceType, toggle, drop };
}
