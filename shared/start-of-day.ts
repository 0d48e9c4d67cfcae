/// <reference lib="esnext.temporal" />

/** The instant at which a `YYYY-MM-DD` day, or one so many later, starts. For the terminal: Node 22 has no `Temporal`. */
export function startOfDay(day: string, daysLater: number, timeZone = Temporal.Now.timeZoneId()): number {
  return Temporal.PlainDate.from(day).add({ days: daysLater }).toZonedDateTime(timeZone).epochMilliseconds;
}

/** The last midnight of a time zone, or of the system's, at an instant. */
export function lastMidnight(instant: number, timeZone: string | null): number {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(instant))
    .toZonedDateTimeISO(timeZone ?? Temporal.Now.timeZoneId())
    .startOfDay().epochMilliseconds;
}
