/** In a file that imports nothing, so that the console can use it. */
export function ticketIdAt(orderNo: string, placeIndex: number): string {
  return `${orderNo}-${placeIndex + 1}`;
}
