package io.shadowheap.agent.packaging;

import static net.bytebuddy.matcher.ElementMatchers.isDeclaredBy;
import static net.bytebuddy.matcher.ElementMatchers.isEquals;
import static net.bytebuddy.matcher.ElementMatchers.isFinal;
import static net.bytebuddy.matcher.ElementMatchers.isHashCode;

import net.bytebuddy.ByteBuddy;
import net.bytebuddy.description.type.TypeDescription;
import net.bytebuddy.dynamic.ClassFileLocator;
import net.bytebuddy.dynamic.scaffold.MethodGraph;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import net.bytebuddy.implementation.EqualsMethod;
import net.bytebuddy.implementation.HashCodeMethod;
import net.bytebuddy.pool.TypePool;
import org.objectweb.asm.ClassReader;

/**
 * Writes out a record's {@code equals} and {@code hashCode}. The JVM would build them of method handles at first use,
 * which takes tens of milliseconds of the host's time.
 */
final class RecordMethods {
    private static final TypePool TYPES = TypePool.Default.ofSystemLoader();
    private static final ByteBuddy BYTE_BUDDY =
            new ByteBuddy().with(TypeValidation.DISABLED).with(MethodGraph.Compiler.ForDeclaredMethods.INSTANCE);

    private RecordMethods() {}

    /** Takes any class of this program's class path. */
    static byte[] apply(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        if (!"java/lang/Record".equals(reader.getSuperName())) {
            return classFile;
        }
        TypeDescription type =
                TYPES.describe(reader.getClassName().replace('/', '.')).resolve();
        // A record compares arrays by identity, and Byte Buddy would compare their contents.
        if (type.getRecordComponents().stream().anyMatch(part -> part.getType().isArray())) {
            return classFile;
        }
        // Those that javac supplies are final.
        return BYTE_BUDDY
                .redefine(type, ClassFileLocator.Simple.of(type.getName(), classFile))
                .method(isHashCode().and(isFinal()).and(isDeclaredBy(type)))
                .intercept(HashCodeMethod.usingOffset(0))
                .method(isEquals().and(isFinal()).and(isDeclaredBy(type)))
                .intercept(EqualsMethod.isolated())
                .make(TYPES)
                .getBytes();
    }
}
