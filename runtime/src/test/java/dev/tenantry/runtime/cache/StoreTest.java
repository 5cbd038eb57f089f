package dev.tenantry.runtime.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class StoreTest {
    @Test
    void aListenerThatFailsKeepsNoOtherFromHearing() {
        var store = new Store<String>();
        var heard = new ArrayList<String>();
        store.onChange(any -> {
            throw new IllegalStateException("a bug");
        });
        store.onChange(heard::add);

        store.set("a", "first");
        store.set("b", "second");

        assertThat(heard).containsExactly("first", "second");
    }
}
