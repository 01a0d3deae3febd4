const monthlyFee = 40;

/** Every sixth month is free. */
export function price({ months }) {
  const freeMonths = Math.floor(months / 6);
  return { total: (months - freeMonths) * monthlyFee };
}
