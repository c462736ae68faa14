import { formatMoney } from "../core/money.ts";
import type { obstacleCauses, priceCauses } from "../core/payments/obstacle-causes.ts";

/** Why a way to pay cannot work, however often it is tried. */
export interface Obstacle {
  readonly cause: (typeof obstacleCauses)[number];
  /** It follows the provider's name: "cannot take $0.30: the least is $0.50". */
  readonly message: string;
}

export interface PriceObstacle extends Obstacle {
  readonly cause: (typeof priceCauses)[number];
}

export interface Price {
  readonly amount: number;
  readonly currency: string;
}

/** In ISO 4217 minor units. */
export interface AmountLimits {
  readonly least?: number | undefined;
  readonly most?: number;
  /** An amount must be a multiple of it. */
  readonly step?: number;
}

export function currencyObstacle(currency: string): PriceObstacle {
  return { cause: "currency_not_taken", message: `does not take ${currency}` };
}

export function amountObstacle(
  cause: PriceObstacle["cause"],
  price: Price,
  why: string,
): PriceObstacle {
  return {
    cause,
    message: `cannot take ${formatMoney(price.amount, price.currency, "en")}: ${why}`,
  };
}

/** `limits` is undefined for a currency that the provider does not take. */
export function obstacleToPrice(
  price: Price,
  limits: AmountLimits | undefined,
): PriceObstacle | undefined {
  const { amount, currency } = price;
  if (!limits) return currencyObstacle(currency);
  const { least = 1, most = Number.POSITIVE_INFINITY, step = 1 } = limits;
  const money = (units: number): string => formatMoney(units, currency, "en");
  if (amount < least)
    return amountObstacle("amount_too_small", price, `the least is ${money(least)}`);
  if (amount > most) return amountObstacle("amount_too_large", price, `the most is ${money(most)}`);
  return amount % step === 0
    ? undefined
    : amountObstacle("amount_too_precise", price, `it must be a multiple of ${money(step)}`);
}
