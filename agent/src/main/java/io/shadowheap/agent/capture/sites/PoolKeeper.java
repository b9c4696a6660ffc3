package io.shadowheap.agent.capture.sites;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * Keeps constant pools from doubling with each attach. A retransformation merges the old pool with the new, and no NaN
 * equals itself, so each is added again; after a dozen times the merge stalls the JVM. That is harmless if each
 * retransformation starts from the original bytes. The JVM keeps those only for a class that a transformer has
 * returned, and only if some transformer is present at every retransformation.
 */
final class PoolKeeper implements ClassFileTransformer {
    private static final int CONSTANT_FLOAT = 4;
    private static final int CONSTANT_DOUBLE = 6;

    @Override
    public byte @Nullable [] transform(
            @Nullable Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] classFile) {
        return redefined != null && holdsNaN(classFile) ? classFile : null;
    }

    private static boolean holdsNaN(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        for (int index = reader.getItemCount() - 1; index > 0; index--) {
            int constant = reader.getItem(index);
            int tag = constant == 0 ? 0 : classFile[constant - 1];
            if ((tag == CONSTANT_FLOAT && Float.isNaN(Float.intBitsToFloat(reader.readInt(constant))))
                    || (tag == CONSTANT_DOUBLE && Double.isNaN(Double.longBitsToDouble(reader.readLong(constant))))) {
                return true;
            }
        }
        return false;
    }
}
