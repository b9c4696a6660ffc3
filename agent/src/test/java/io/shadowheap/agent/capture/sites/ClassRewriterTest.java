package io.shadowheap.agent.capture.sites;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

class ClassRewriterTest {
    private static final Path JAVA_BASE =
            FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");

    /** ASM is the judge here: what it reads, less the hooks, must be what it read before. */
    @Test
    void jumpsHandlersFramesLinesAndVariablesStayWithTheirInstructions() throws IOException {
        RewriteTally tally = new RewriteTally();
        try (Stream<Path> paths = Files.walk(JAVA_BASE.resolve("java/util"))) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                byte[] original = Files.readAllBytes(path);
                byte[] hooked = ClassRewriter.rewrite(original, tally);
                if (hooked != null) {
                    assertThat(withoutHooks(hooked)).as("%s", path).isEqualTo(withoutHooks(original));
                }
            }
        }
        assertThat(tally.classesRewritten()).isGreaterThan(500);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CONSTANT_POOL_FULL")
    void aClassKeepsItsVersionAndGetsItsHooksOnce(Shape shape) {
        byte[] hooked = ClassRewriter.rewrite(shape.classFile(), new RewriteTally());

        assertThat(new ClassReader(hooked).readInt(4)).isEqualTo(shape.version);
        assertThat(withoutHooks(hooked)).isEqualTo(withoutHooks(shape.classFile()));
        assertThat(ClassRewriter.rewrite(hooked, new RewriteTally())).isNull();
    }

    @Test
    void anObjectThatAFrameDeclaresUnusableGetsNoHook() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, 0, "Hiding", null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
        Label made = new Label();
        code.visitLabel(made);
        code.visitTypeInsn(Opcodes.NEW, "java/lang/Object");
        code.visitInsn(Opcodes.DUP);
        code.visitFrame(Opcodes.F_FULL, 0, null, 2, new Object[] {Opcodes.TOP, made});
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(2, 0);
        RewriteTally tally = new RewriteTally();

        assertThat(ClassRewriter.rewrite(writer.toByteArray(), tally)).isNull();
        assertThat(tally.skipped()).isEqualTo(Map.of("object_not_on_stack", 1L));
    }

    @Property(tries = 2000, seed = "1")
    void aDamagedClassIsReportedOrRewrittenWithinBounds(@ForAll @IntRange(max = 1 << 20) int place, @ForAll byte value)
            throws IOException {
        byte[] damaged = Files.readAllBytes(JAVA_BASE.resolve("java/util/Formatter$FormatSpecifier.class"));
        damaged[place % damaged.length] = value;
        RewriteTally tally = new RewriteTally();

        byte[] hooked = ClassRewriter.rewrite(damaged, tally);

        if (hooked == null && tally.skipped().isEmpty()) {
            // Damage to the word "Code" leaves a readable class with nothing to hook.
            ClassNode tree = new ClassNode();
            new ClassReader(damaged).accept(tree, 0);
            assertThat(tree.methods).allMatch(method -> method.instructions.size() == 0);
        } else if (hooked == null) {
            assertThat(tally.skipped()).containsKey("unreadable_class");
        } else {
            assertThat(hooked.length).isLessThan(2 * damaged.length);
        }
    }

    private static byte[] withoutHooks(byte[] classFile) {
        ClassNode tree = new ClassNode();
        new ClassReader(classFile).accept(tree, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : tree.methods) {
            method.maxStack = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.owner.equals(InstalledHook.INTERNAL_NAME)) {
                    assertThat(call.getPrevious().getOpcode()).isEqualTo(Opcodes.DUP);
                    method.instructions.remove(call.getPrevious());
                    method.instructions.remove(call);
                }
            }
        }
        ClassWriter writer = new ClassWriter(0);
        tree.accept(writer);
        return writer.toByteArray();
    }
}
