package gradershim;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;

/** Stand-ins for the date and the time of day. Rewriter explains their names. */
public final class TimeCalls {
    private TimeCalls() {}

    public static Instant Instant_now() {
        return Instant.ofEpochSecond(0, SystemCalls.System_nanoTime());
    }

    public static ZonedDateTime ZonedDateTime_now() {
        return Instant_now().atZone(ZoneOffset.UTC);
    }

    public static LocalDateTime LocalDateTime_now() {
        return ZonedDateTime_now().toLocalDateTime();
    }

    public static LocalDate LocalDate_now() {
        return ZonedDateTime_now().toLocalDate();
    }

    public static LocalTime LocalTime_now() {
        return ZonedDateTime_now().toLocalTime();
    }

    public static Calendar Calendar_getInstance() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(SystemCalls.System_currentTimeMillis());
        return calendar;
    }

    /** Stands in for java.util.Date. */
    @SuppressWarnings({"serial", "deprecation"})
    public static class Today extends Date {
        public Today() {
            super(SystemCalls.System_currentTimeMillis());
        }

        public Today(long millis) {
            super(millis);
        }

        public Today(int year, int month, int day) {
            super(year, month, day);
        }
    }
}
