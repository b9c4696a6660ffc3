package io.shadowheap.demo;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps each visitor's state for a few seconds: long enough to be promoted, and then to die in old. */
final class SessionCache {
    private static final int LIFE_MILLIS = 7_000;
    private static final int PROFILE_BYTES = 12 * 1024;
    private static final int RECOMMENDATIONS = 256;

    @SuppressWarnings("ArrayRecordComponent") // sessions are never compared
    record Session(long openedMillis, byte[] profile, long[] recommended, int[] viewed) {}

    private final Map<Long, Session> sessions = new LinkedHashMap<>();
    private final long maxSessions;

    SessionCache(long maxBytes) {
        maxSessions = maxBytes / PROFILE_BYTES;
    }

    Session open(long visitor, long nowMillis) {
        evict(nowMillis);
        Session session = sessions.get(visitor);
        if (session == null) {
            byte[] profile = new byte[PROFILE_BYTES];
            long[] recommended = new long[RECOMMENDATIONS];
            session = new Session(nowMillis, profile, recommended, new int[Catalog.CATEGORIES]);
            sessions.put(visitor, session);
        }
        return session;
    }

    private void evict(long nowMillis) {
        Iterator<Session> oldestFirst = sessions.values().iterator();
        while (oldestFirst.hasNext()
                && (nowMillis - oldestFirst.next().openedMillis() > LIFE_MILLIS || sessions.size() > maxSessions)) {
            oldestFirst.remove();
        }
    }
}
