package gradershim;

import java.util.LinkedHashMap;
import java.util.Map;

/** Remembers the results that were used last, by a hash of what they were made from. */
@SuppressWarnings("serial")
final class Recent<V> extends LinkedHashMap<Long, V> {
    private final int capacity;

    Recent(int capacity) {
        super(16, 0.75f, true);
        this.capacity = capacity;
    }

    @Override
    protected boolean removeEldestEntry(Map.Entry<Long, V> eldest) {
        return size() > capacity;
    }
}
