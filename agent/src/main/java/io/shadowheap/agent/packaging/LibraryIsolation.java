package io.shadowheap.agent.packaging;

import io.shadowheap.agent.isolation.PlainSockets;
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

/** Points a library class at our stand-ins for JVM-wide logging, JNA's system properties and the jdk.net module. */
final class LibraryIsolation extends ClassRemapper {
    private static final Set<String> PROPERTY_METHODS =
            Set.of("java/lang/System.getProperty", "java/lang/System.setProperty", "java/lang/Boolean.getBoolean");

    private static final String KEEP_ALIVE_METHOD = "org/apache/hc/core5/util/ReflectionUtils.supportsKeepAliveOptions";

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

                super.visitMethodInsn(opcode, standInFor(owner, name), name, descriptor, isInterface);
            }
        };
    }

    private String standInFor(String owner, String method) {
        String call = owner + "." + method;
        if (className.startsWith("com/sun/jna/") && PROPERTY_METHODS.contains(call)) {
            return Type.getInternalName(PrivateProperties.class);
        }
        return call.equals(KEEP_ALIVE_METHOD) ? Type.getInternalName(PlainSockets.class) : owner;
    }
}
