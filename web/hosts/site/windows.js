/** The site's page as one seat's window. @param {URL} page @param {{seat: string, chase: string, table?: string}} wanted */
export const seatAddress = (page, wanted) => new URL(`?${new URLSearchParams(wanted)}`, page);
