// Dates and times in the user's time zone. Intl would be slow to load.

const MS_PER_MINUTE = 60_000;

/** Returns YYYY-MM-DD HH:MM. */
export function formatLocalTime(date: Date): string {
  const localTime = new Date(date.getTime() - date.getTimezoneOffset() * MS_PER_MINUTE);
  return localTime.toJSON().replace(/T(\d\d:\d\d).*/, " $1");
}

/** Returns YYYY-MM-DD. */
export function formatLocalDate(date: Date): string {
  return formatLocalTime(date).split(" ")[0];
}
