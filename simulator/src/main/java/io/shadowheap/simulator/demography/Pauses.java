package io.shadowheap.simulator.demography;

/** Sums over the recorded pauses, from which the cost of others is fitted. */
public final class Pauses {
    /** How much longer compacting takes than copying as many bytes, where the run had no full collection. */
    private static final double FULL_COST = 2.5;

    private double count;
    private double bytes;
    private double squaredBytes;
    private double seconds;
    private double byteSeconds;
    private double fullBytes;
    private double fullSeconds;

    void addYoung(double movedBytes, double pauseSeconds) {
        count++;
        bytes += movedBytes;
        squaredBytes += movedBytes * movedBytes;
        seconds += pauseSeconds;
        byteSeconds += movedBytes * pauseSeconds;
    }

    void addFull(double liveBytes, double pauseSeconds) {
        fullBytes += liveBytes;
        fullSeconds += pauseSeconds;
    }

    Pauses copy() {
        Pauses copy = new Pauses();
        copy.count = count;
        copy.bytes = bytes;
        copy.squaredBytes = squaredBytes;
        copy.seconds = seconds;
        copy.byteSeconds = byteSeconds;
        copy.addFull(fullBytes, fullSeconds);
        return copy;
    }

    /**
     * The share of the young pauses that does not depend on the bytes moved, by least squares. One run's collections
     * are often too alike to tell, so it stays between a twentieth and a half.
     */
    public double fixedShare() {
        double spread = count * squaredBytes - bytes * bytes;
        double slope = spread > 0 ? (count * byteSeconds - bytes * seconds) / spread : 0;
        return seconds > 0 ? Math.max(0.05, Math.min(0.5, 1 - slope * bytes / seconds)) : 0.5;
    }

    public double youngSeconds(double collections, double movedBytes, double fixedShare) {
        return seconds
                * (fixedShare * collections / Math.max(1, count) + (1 - fixedShare) * movedBytes / Math.max(1, bytes));
    }

    /** The time to compact this many live bytes in all. */
    public double fullSeconds(double liveBytes) {
        return liveBytes * (fullBytes > 0 ? fullSeconds / fullBytes : FULL_COST * seconds / Math.max(1, bytes));
    }
}
