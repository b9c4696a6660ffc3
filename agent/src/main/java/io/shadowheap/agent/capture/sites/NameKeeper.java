package io.shadowheap.agent.capture.sites;

import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import org.jspecify.annotations.Nullable;

/** Sees that a retransformed class keeps its parameter names; see {@link ParameterNames}. */
final class NameKeeper implements ClassFileTransformer {
    /** JDK-8240908 was fixed in 19. */
    static final boolean IS_NEEDED = Runtime.version().feature() < 19;

    private static final ProtectionDomain OWN_DOMAIN = NameKeeper.class.getProtectionDomain();

    @Override
    public byte @Nullable [] transform(
            @Nullable Module module,
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            @Nullable ProtectionDomain domain,
            byte[] classFile) {
        // Nothing asks for the names in the agent's classes or the JDK's internals, and restoring them would slow every
        // start.
        if (redefined == null
                || OWN_DOMAIN.equals(domain)
                || redefined.getName().startsWith("jdk.internal.")) {
            return null;
        }
        ClassFile file = new ClassFile(classFile);
        return hasLostNames(file) ? ParameterNames.restore(redefined, file) : null;
    }

    /** The attribute's name stays in the constant pool when the attribute is left out. */
    private static boolean hasLostNames(ClassFile file) {
        if (file.findText(Vocabulary.PARAMETERS) == 0) {
            return false;
        }
        int methods = file.methods();
        int method = methods + 2;
        for (int left = file.u2(methods); left > 0; left--) {
            if (file.attribute(method, Vocabulary.PARAMETERS) != 0) {
                return false;
            }
            method = file.afterMember(method);
        }
        return true;
    }
}
