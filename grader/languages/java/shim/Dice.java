package gradershim;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Stands in for java.util.Random. Each value costs exactly one draw. */
@SuppressWarnings("serial")
public class Dice extends Random {
    private Long seed;
    private int position;

    public Dice() {
        super(0);
        seed = null;
    }

    public Dice(long seed) {
        super(seed);
        this.seed = seed;
    }

    @Override
    public synchronized void setSeed(long seed) {
        this.seed = seed;
        position = 0;
    }

    private synchronized Chance.Draw draw(long outcomes) {
        Chance chance = Game.current().chance;
        return seed == null ? chance.next(outcomes) : chance.seeded(seed, position++, outcomes);
    }

    private long between(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException(
                    origin == 0 ? "bound must be positive" : "bound must be greater than origin");
        }
        long outcomes = bound - origin;
        if (outcomes < 0) { // more than a long can count
            return (long) (origin + draw(0).fraction() * ((double) bound - origin));
        }
        return origin + Math.min((long) (draw(outcomes).fraction() * outcomes), outcomes - 1);
    }

    @Override
    protected int next(int bits) {
        return (int) between(0, 1L << bits);
    }

    @Override
    public int nextInt() {
        return draw(0).raw();
    }

    @Override
    public int nextInt(int bound) {
        return (int) between(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) between(origin, bound);
    }

    @Override
    public long nextLong() {
        return draw(0).raw();
    }

    @Override
    public long nextLong(long bound) {
        return between(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        return between(origin, bound);
    }

    @Override
    public boolean nextBoolean() {
        return between(0, 2) == 1;
    }

    @Override
    public double nextDouble() {
        return draw(0).fraction();
    }

    @Override
    public float nextFloat() {
        return Math.min((float) draw(0).fraction(), Math.nextDown(1f));
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return LongStream.generate(() -> nextLong(origin, bound));
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        return longs(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    /** Stands in for SplittableRandom. */
    public static final class Splittable extends Dice {
        public Splittable() {}

        public Splittable(long seed) {
            super(seed);
        }

        public Splittable split() {
            return new Splittable();
        }
    }

    /** Stands in for ThreadLocalRandom. */
    public static final class Local extends Dice {
        public static Local current() {
            return new Local();
        }
    }

    /** Stands in for SecureRandom, which a seed does not make repeat itself. */
    public static class Secure extends Dice {
        public Secure() {}

        public Secure(byte[] seed) {}

        public static Secure getInstance(String algorithm) {
            return new Secure();
        }

        public static Secure getInstanceStrong() {
            return new Secure();
        }

        @Override
        public void setSeed(long seed) {}

        public void setSeed(byte[] seed) {}

        public byte[] generateSeed(int length) {
            return new byte[length];
        }
    }
}
