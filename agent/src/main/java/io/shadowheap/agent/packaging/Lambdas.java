package io.shadowheap.agent.packaging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Turns a class's lambdas into ordinary classes. The JVM would generate each one at its first use, which takes several
 * times as long as loading it, on the host's time.
 */
final class Lambdas extends ClassVisitor {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Method CONSTRUCTOR = new Method("<init>", "()V");
    private static final String FACTORY = "of";
    private static final String SHARED = "shared";

    private final List<Lambda> lambdas = new ArrayList<>();
    private Type owner = OBJECT;
    private boolean isInterface;

    /**
     * The operands of one {@code invokedynamic}.
     *
     * @param factory takes what is captured, and returns the interface
     * @param erased the interface's method
     * @param typed the same, with the type arguments filled in
     */
    private record Lambda(Type type, Method factory, Method erased, Type typed, Handle target, String bridgeName) {
        /** A method of the owner, since only the owner may call its private ones. */
        Method bridge() {
            Type[] arguments = Stream.of(factory.getArgumentTypes(), erased.getArgumentTypes())
                    .flatMap(Stream::of)
                    .toArray(Type[]::new);
            return new Method(bridgeName, erased.getReturnType(), arguments);
        }
    }

    private Lambdas(ClassWriter writer) {
        super(Opcodes.ASM9, writer);
    }

    /** Returns the class and one more for each lambda, by internal name. */
    static Map<String, byte[]> expand(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        Lambdas found = new Lambdas(writer);
        new ClassReader(classFile).accept(found, 0);
        Map<String, byte[]> classes = new HashMap<>();
        classes.put(found.owner.getInternalName(), writer.toByteArray());
        found.lambdas.forEach(lambda -> classes.put(lambda.type.getInternalName(), found.classOf(lambda)));
        return classes;
    }

    @Override
    public void visit(
            int version,
            int access,
            String name,
            @Nullable String signature,
            @Nullable String parent,
            String @Nullable [] interfaces) {
        owner = Type.getObjectType(name);
        isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, exceptions)) {
            @Override
            public void visitInvokeDynamicInsn(String method, String captures, Handle bootstrap, Object... operands) {
                // Serializable lambdas have another bootstrap method, and stay as they are.
                if (!bootstrap.getName().equals("metafactory")) {
                    super.visitInvokeDynamicInsn(method, captures, bootstrap, operands);
                    return;
                }
                Lambda lambda = new Lambda(
                        Type.getObjectType(owner.getInternalName() + "$Lambda" + lambdas.size()),
                        new Method(FACTORY, captures),
                        new Method(method, ((Type) operands[0]).getDescriptor()),
                        (Type) operands[2],
                        (Handle) operands[1],
                        "lambda$bridge$" + lambdas.size());
                lambdas.add(lambda);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, lambda.type.getInternalName(), FACTORY, captures, false);
            }
        };
    }

    @Override
    public void visitEnd() {
        lambdas.forEach(this::writeBridge);
        super.visitEnd();
    }

    private void writeBridge(Lambda lambda) {
        Handle target = lambda.target;
        Type receiver = Type.getObjectType(target.getOwner());
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        List<Type> wanted = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
            wanted.add(0, receiver);
        }

        int access = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInterface ? Opcodes.ACC_PUBLIC : 0);
        GeneratorAdapter code = new GeneratorAdapter(access, lambda.bridge(), null, null, getDelegate());
        if (constructs) {
            code.newInstance(receiver);
            code.dup();
        }
        Type[] given = code.getArgumentTypes();
        int captured = lambda.factory.getArgumentTypes().length;
        for (int i = 0; i < given.length; i++) {
            Type typed = i < captured ? given[i] : lambda.typed.getArgumentTypes()[i - captured];
            code.loadArg(i);
            convert(code, given[i], typed);
            convert(code, typed, wanted.get(i));
        }
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (!lambda.erased.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, constructs ? receiver : Type.getReturnType(target.getDesc()), lambda.erased.getReturnType());
        }
        code.returnValue();
        code.endMethod();
    }

    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        boolean fromPrimitive = from.getSort() < Type.ARRAY;
        boolean toPrimitive = to.getSort() < Type.ARRAY;
        if (fromPrimitive && toPrimitive) {
            code.cast(from, to);
        } else if (fromPrimitive) {
            code.valueOf(from);
        } else if (!toPrimitive) {
            code.checkCast(to);
        } else if (from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else {
            code.unbox(to);
        }
    }

    private byte[] classOf(Lambda lambda) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
                lambda.type.getInternalName(),
                null,
                OBJECT.getInternalName(),
                new String[] {lambda.factory.getReturnType().getInternalName()});
        Type[] captured = lambda.factory.getArgumentTypes();
        Method constructor = new Method(CONSTRUCTOR.getName(), Type.VOID_TYPE, captured);
        GeneratorAdapter init = new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, writer);
        GeneratorAdapter call = new GeneratorAdapter(Opcodes.ACC_PUBLIC, lambda.erased, null, null, writer);
        init.loadThis();
        init.invokeConstructor(OBJECT, CONSTRUCTOR);
        for (int i = 0; i < captured.length; i++) {
            String field = "captured" + i;
            writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, field, captured[i].getDescriptor(), null, null);
            init.loadThis();
            init.loadArg(i);
            init.putField(lambda.type, field, captured[i]);
            call.loadThis();
            call.getField(lambda.type, field, captured[i]);
        }
        init.returnValue();
        init.endMethod();

        Method bridge = lambda.bridge();
        call.loadArgs();
        call.visitMethodInsn(
                Opcodes.INVOKESTATIC, owner.getInternalName(), bridge.getName(), bridge.getDescriptor(), isInterface);
        call.returnValue();
        call.endMethod();

        writeFactory(writer, lambda, constructor);
        return writer.toByteArray();
    }

    /** One that captures nothing is shared. It is made at first use, since an initialiser that fails does so for good. */
    private static void writeFactory(ClassWriter writer, Lambda lambda, Method constructor) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, lambda.factory, null, null, writer);
        boolean isShared = constructor.equals(CONSTRUCTOR);
        Label made = code.newLabel();
        if (isShared) {
            writer.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, SHARED, lambda.type.getDescriptor(), null, null);
            code.getStatic(lambda.type, SHARED, lambda.type);
            code.dup();
            code.ifNonNull(made);
            code.pop();
        }
        code.newInstance(lambda.type);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(lambda.type, constructor);
        if (isShared) {
            code.dup();
            code.putStatic(lambda.type, SHARED, lambda.type);
        }
        code.mark(made);
        code.returnValue();
        code.endMethod();
    }
}
