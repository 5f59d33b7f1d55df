package gradershim;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One game's random draws: the tape, and then splitmix64. */
final class Chance {
    private static final int MOST_REPORTED = 1000;

    record Draw(double fraction, int raw) {}

    private final ArrayDeque<String> tape = new ArrayDeque<>();
    private final Map<Long, List<Draw>> afterSeed = new HashMap<>();
    private List<Long> reported = new ArrayList<>();
    private long state;
    private long count;

    Chance(long seed) {
        state = seed;
    }

    synchronized void loadTape(String[] words, int from) {
        tape.clear();
        tape.addAll(Arrays.asList(words).subList(from, words.length));
    }

    synchronized Draw next(long outcomes) {
        count++;
        if (reported.size() < MOST_REPORTED) {
            reported.add(outcomes);
        }
        if (!tape.isEmpty()) {
            String[] pair = tape.remove().split(":");
            return new Draw(Double.parseDouble(pair[0]), Integer.parseInt(pair[1]));
        }
        long z = state += 0x9E3779B97F4A7C15L;
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        z ^= z >>> 31;
        return new Draw((z >>> 11) * 0x1.0p-53, (int) (z >>> 33));
    }

    /** The draw at this position after a seed, which is the same whenever that seed is used. */
    synchronized Draw seeded(long seed, int position, long outcomes) {
        afterSeed.putIfAbsent(seed, new ArrayList<>());
        List<Draw> draws = afterSeed.get(seed);
        if (position == draws.size()) {
            draws.add(next(outcomes));
        }
        return draws.get(position);
    }

    synchronized long count() {
        return count;
    }

    /** Leaves out of the report the draws that were made after there had been this many. */
    synchronized void forgetSince(long earlierCount) {
        reported.subList((int) Math.max(0, reported.size() - (count - earlierCount)),
                        reported.size())
                .clear();
    }

    synchronized List<Long> takeReport() {
        List<Long> report = reported;
        reported = new ArrayList<>();
        return report;
    }
}
