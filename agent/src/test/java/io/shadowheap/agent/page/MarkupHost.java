package io.shadowheap.agent.page;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.invoke.MethodHandles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.dynamic.scaffold.TypeValidation;
import net.bytebuddy.implementation.MethodCall;
import net.bytebuddy.matcher.ElementMatchers;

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
        var draft = new ByteBuddy()
                .with(TypeValidation.DISABLED)
                .subclass(Supplier.class)
                .name(MarkupHost.class.getPackageName() + "." + MARKUP);
        var constructor = draft.toTypeDescription()
                .getDeclaredMethods()
                .filter(ElementMatchers.isConstructor())
                .getOnly();
        byte[] bytes = draft.method(ElementMatchers.named("get"))
                .intercept(MethodCall.construct(constructor))
                .make()
                .getBytes();
        return (Supplier<?>)
                MethodHandles.lookup().defineClass(bytes).getConstructor().newInstance();
    }
}
