package dev.tenantry.cli;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Consumer;

/** The signals that would end this process. Java's only way to catch them is a class that the compiler warns of. */
final class Interrupts {
    private Interrupts() {}

    /** From now on they only call {@code handler}, with a name such as {@code TERM}. One that was ignored stays so. */
    static void handle(Consumer<String> handler) {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> listener = Class.forName("sun.misc.SignalHandler");
            for (String name : List.of("INT", "TERM", "HUP")) {
                Object proxy = Proxy.newProxyInstance(
                        Interrupts.class.getClassLoader(), new Class<?>[] {listener}, (self, method, arguments) -> {
                            handler.accept(name);
                            return null;
                        });
                signal.getMethod("handle", signal, listener)
                        .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this Java cannot catch signals", e);
        }
    }
}
