package io.shadowheap.agent.capture.sites;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Takes class files on their way into the JVM: as a transformer, and as a function for hidden classes. */
final class SitesTransformer implements ClassFileTransformer, BiFunction<@Nullable ClassLoader, byte[], byte[]> {
    private final RewriteTally tally;
    private final SlowPath slowPath;

    SitesTransformer(RewriteTally tally, SlowPath slowPath) {
        this.tally = tally;
        this.slowPath = slowPath;
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] classFile) {
        // The JVM made this array for us. Thread id 0 is every stripe's guest, whichever thread uses it.
        slowPath.accept(classFile, 0);
        return InstalledHook.INTERNAL_NAME.equals(name) ? null : rewrite(loader, classFile);
    }

    @Override
    public byte[] apply(@Nullable ClassLoader loader, byte[] hiddenClassFile) {
        byte[] result = rewrite(loader, hiddenClassFile);
        return result == null ? hiddenClassFile : result;
    }

    private byte @Nullable [] rewrite(@Nullable ClassLoader loader, byte[] classFile) {
        try {
            if (InstalledHook.isVisibleFrom(loader)) {
                return ClassRewriter.rewrite(classFile, tally);
            }
            tally.skip(Skip.HOOK_NOT_VISIBLE, 1);
        } catch (VirtualMachineError | LinkageError e) {
            tally.skip(Skip.OUT_OF_RESOURCES, 1);
        }
        return null;
    }
}
