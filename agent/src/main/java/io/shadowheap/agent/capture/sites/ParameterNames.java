package io.shadowheap.agent.capture.sites;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.MalformedParametersException;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts back the parameter names that some builds of JDK 17 leave out of the bytes which they hand to a retransformer.
 * Without them, a host that binds by name would find {@code arg0} from then on.
 */
final class ParameterNames extends ClassVisitor {
    private final Map<String, Parameter[]> bySignature;

    private ParameterNames(ClassWriter writer, Map<String, Parameter[]> bySignature) {
        super(Opcodes.ASM9, writer);
        this.bySignature = bySignature;
    }

    /** Returns the class file with the names that the loaded class has. */
    static byte[] restore(Class<?> loaded, ClassFile file) {
        Map<String, Parameter[]> bySignature = new HashMap<>();
        // Where reflection fails for a missing class, it fails for the host too, so no name can be missed.
        try {
            for (Constructor<?> constructor : loaded.getDeclaredConstructors()) {
                add(bySignature, "<init>" + Type.getConstructorDescriptor(constructor), constructor);
            }
        } catch (LinkageError unreachable) {
            // The methods may still be in reach.
        }
        try {
            for (Method method : loaded.getDeclaredMethods()) {
                add(bySignature, method.getName() + Type.getMethodDescriptor(method), method);
            }
        } catch (LinkageError unreachable) {
            // The constructors' names are kept.
        }
        ClassWriter writer = new ClassWriter(file.reader, 0);
        file.reader.accept(new ParameterNames(writer, bySignature), 0);
        return writer.toByteArray();
    }

    private static void add(Map<String, Parameter[]> bySignature, String signature, Executable executable) {
        try {
            Parameter[] parameters = executable.getParameters();
            for (Parameter parameter : parameters) {
                if (parameter.isNamePresent() || parameter.getModifiers() != 0) {
                    bySignature.put(signature, parameters);
                }
            }
        } catch (MalformedParametersException unreachable) {
            // The host cannot read them either.
        }
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor writer = super.visitMethod(access, name, descriptor, signature, exceptions);
        Parameter[] parameters = bySignature.get(name + descriptor);
        if (parameters == null) {
            return writer;
        }
        for (Parameter parameter : parameters) {
            writer.visitParameter(parameter.isNamePresent() ? parameter.getName() : null, parameter.getModifiers());
        }
        // Given the bare writer, ASM would copy the method as it was.
        return new MethodVisitor(Opcodes.ASM9, writer) {};
    }
}
