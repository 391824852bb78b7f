import { formatLocalDate, formatLocalTime } from "../../src/util/localTime";

test.each([
  [-330, "2027-01-08 04:43"],
  [480, "2027-01-07 15:13"],
])("with a time zone offset of %i minutes, 23:13 UTC is %s", (offset, expected) => {
  const date = Object.assign(new Date("2027-01-07T23:13:40Z"), { getTimezoneOffset: () => offset });
  expect([formatLocalTime(date), formatLocalDate(date)]).toEqual([expected, expected.slice(0, 10)]);
});
