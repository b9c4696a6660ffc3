package io.shadowheap.agent.page;

import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** Idles until it reads a line; then keeps objects of a class whose name is markup, and makes garbage. */
public final class MarkupHost {
    public static final String MARKUP = "<img src=x onerror=\"alert('é')\">\\\n";

    private static final List<Object> kept = new ArrayList<>();
    static volatile Object garbage;

    private MarkupHost() {}

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        while (in.readLine() != null) {
            Supplier<?> maker = maker();
            for (int i = 0; i < 200_000; i++) {
                kept.add(maker.get());
            }
            for (int i = 0; i < 500_000; i++) {
                garbage = new byte[1000];
            }
            System.out.println("kept " + kept.size());
        }
    }

    /** Its get method allocates its own class, so that the markup is in both the site and the class. */
    private static Supplier<?> maker() throws ReflectiveOperationException {
        String name = MarkupHost.class.getPackageName().replace('.', '/') + "/" + MARKUP;
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V17, ACC_PUBLIC, name, null, "java/lang/Object", new String[] {"java/util/function/Supplier"});
        writer.visitSource("<script>alert(1)</script>", null);
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        MethodVisitor get = writer.visitMethod(ACC_PUBLIC, "get", "()Ljava/lang/Object;", null, null);
        get.visitTypeInsn(NEW, name);
        get.visitInsn(DUP);
        get.visitMethodInsn(INVOKESPECIAL, name, "<init>", "()V", false);
        get.visitInsn(ARETURN);
        get.visitMaxs(0, 0);
        byte[] bytes = writer.toByteArray();
        return (Supplier<?>)
                MethodHandles.lookup().defineClass(bytes).getConstructor().newInstance();
    }
}
