package io.shadowheap.agent.packaging;

import io.shadowheap.agent.isolation.PlainSockets;
import io.shadowheap.agent.isolation.PrivateCleaner;
import io.shadowheap.agent.isolation.PrivateFiles;
import io.shadowheap.agent.isolation.PrivateLogger;
import io.shadowheap.agent.isolation.PrivateProperties;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.MethodRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Points a library class at our stand-ins for the JVM's shared state, and for the jdk.net module. */
final class LibraryIsolation extends ClassRemapper {
    private static final Map<String, String> TYPES = Map.of(
            "java/util/logging/Logger", Type.getInternalName(PrivateLogger.class),
            "com/sun/jna/internal/Cleaner", Type.getInternalName(PrivateCleaner.class));
    private static final Map<String, Class<?>> METHODS_IN_JNA = Map.of(
            "java/lang/System.getProperty", PrivateProperties.class,
            "java/lang/System.setProperty", PrivateProperties.class,
            "java/lang/Boolean.getBoolean", PrivateProperties.class,
            "java/io/File.createTempFile", PrivateFiles.class);

    private static final String KEEP_ALIVE_METHOD = "org/apache/hc/core5/util/ReflectionUtils.supportsKeepAliveOptions";

    private LibraryIsolation(ClassWriter writer) {
        super(writer, new SimpleRemapper(Opcodes.ASM9, TYPES));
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
        Class<?> standIn = className.startsWith("com/sun/jna/") ? METHODS_IN_JNA.get(call) : null;
        if (standIn != null) {
            return Type.getInternalName(standIn);
        }
        return call.equals(KEEP_ALIVE_METHOD) ? Type.getInternalName(PlainSockets.class) : owner;
    }
}
