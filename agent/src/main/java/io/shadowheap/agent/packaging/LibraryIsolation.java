package io.shadowheap.agent.packaging;

import io.shadowheap.agent.isolation.PrivateLogger;
import io.shadowheap.agent.isolation.PrivateProperties;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.MethodRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Points a library class at our stand-ins for JVM-wide logging and, in JNA, for the system properties. */
final class LibraryIsolation extends ClassRemapper {
    private static final Set<String> PROPERTY_METHODS =
            Set.of("java/lang/System.getProperty", "java/lang/System.setProperty", "java/lang/Boolean.getBoolean");

    private LibraryIsolation(ClassWriter writer) {
        super(
                writer,
                new SimpleRemapper(
                        Opcodes.ASM9, "java/util/logging/Logger", Type.getInternalName(PrivateLogger.class)));
    }

    static byte[] apply(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new LibraryIsolation(writer), 0);
        return writer.toByteArray();
    }

    @Override
    protected MethodVisitor createMethodRemapper(MethodVisitor next) {
        return new MethodRemapper(next, remapper) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                boolean redirect =
                        className.startsWith("com/sun/jna/") && PROPERTY_METHODS.contains(owner + "." + name);
                String target = redirect ? Type.getInternalName(PrivateProperties.class) : owner;
                super.visitMethodInsn(opcode, target, name, descriptor, isInterface);
            }
        };
    }
}
