import { count } from "../../../../shared/format.ts";
import type { SeatMapWords } from "../../../../shared/seat-map/scene.ts";
import { t } from "../../../messages/translate.ts";

export function mapWords(): SeatMapWords {
  return {
    map: t("seats.map"),
    stage: t("seats.stage"),
    zoomIn: t("seats.zoomIn"),
    zoomOut: t("seats.zoomOut"),
    whole: t("seats.whole"),
    free: (seats) => t("seats.free", { seats: count(seats) }),
  };
}
