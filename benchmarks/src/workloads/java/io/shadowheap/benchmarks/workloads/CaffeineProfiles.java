package io.shadowheap.benchmarks.workloads;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A bounded cache under skewed keys: popular entries stay, and the rest are evicted at any age. */
final class CaffeineProfiles {
    private static final int REQUESTS = 1_200_000;
    private static final int USERS = 100_000;
    private static final int USERS_CACHED = 20_000;

    private record Profile(String name, List<String> interests) {}

    private CaffeineProfiles() {}

    static long run(double scale) {
        var inputs = new Inputs(7);
        List<String> topics =
                Stream.generate(() -> inputs.words(2)).limit(1_000).toList();
        Cache<String, Profile> cache = Caffeine.newBuilder()
                .maximumSize(USERS_CACHED)
                .executor(Runnable::run)
                .build();
        long checksum = 0;
        for (int i = 0; i < REQUESTS * scale; i++) {
            int user = inputs.skewedBelow(USERS);
            Profile profile = cache.get("user:" + user, name -> load(name, user, topics));
            checksum += profile.interests().stream()
                    .map(interest -> interest.toUpperCase(Locale.ROOT))
                    .collect(Collectors.joining(", ", profile.name() + ": ", "."))
                    .hashCode();
        }
        return checksum;
    }

    /** Depends on the user alone, since Caffeine's admission is partly random. */
    private static Profile load(String name, int user, List<String> topics) {
        return new Profile(
                name,
                IntStream.rangeClosed(1, 4 + user % 8)
                        .mapToObj(rank -> rank + ". " + topics.get(user * rank % topics.size()))
                        .toList());
    }
}
