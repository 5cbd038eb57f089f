package dev.tenantry.model.quota;

import static java.math.BigDecimal.ZERO;
import static java.util.stream.Collectors.joining;

import io.fabric8.kubernetes.api.model.Quantity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Amounts by quota key, as exact numbers. */
public final class Amounts {
    private static final BigDecimal MILLI = new BigDecimal("0.001");
    private static final BigDecimal MEBI = BigDecimal.valueOf(1 << 20);

    private Amounts() {}

    public static Map<String, BigDecimal> of(Map<String, Quantity> quantities) {
        var amounts = new TreeMap<String, BigDecimal>();
        quantities.forEach((key, quantity) -> amounts.put(key, normal(quantity.getNumericalAmount())));
        return amounts;
    }

    /** One spelling for each number, so that maps compare. The API server, too, rounds up to thousandths. */
    static BigDecimal normal(BigDecimal amount) {
        return amount.setScale(3, RoundingMode.UP);
    }

    public static Map<String, Quantity> quantities(Map<String, BigDecimal> amounts) {
        var quantities = new TreeMap<String, Quantity>();
        amounts.forEach((key, amount) -> quantities.put(key, new Quantity(text(key, amount))));
        return quantities;
    }

    public static String text(String key, BigDecimal amount) {
        if (amount.stripTrailingZeros().scale() > 0) {
            return amount.movePointRight(3).toBigInteger() + "m";
        }
        BigInteger whole = amount.toBigInteger();
        int steps = isBytes(key) && whole.signum() > 0 ? Math.min(whole.getLowestSetBit() / 10, 5) : 0;
        return whole.shiftRight(10 * steps)
                + List.of("", "Ki", "Mi", "Gi", "Ti", "Pi").get(steps);
    }

    /** The least that is worth moving: slices then read well, and counts stay whole. */
    static BigDecimal step(String key) {
        return key.matches("(requests[.]|limits[.])?cpu") ? MILLI : isBytes(key) ? MEBI : BigDecimal.ONE;
    }

    public static BigDecimal get(Map<String, BigDecimal> amounts, String key) {
        return amounts.getOrDefault(key, normal(ZERO));
    }

    public static Map<String, BigDecimal> sum(Map<String, BigDecimal> a, Map<String, BigDecimal> b) {
        return merge(a, b, BigDecimal::add);
    }

    public static Map<String, BigDecimal> max(Map<String, BigDecimal> a, Map<String, BigDecimal> b) {
        return merge(a, b, BigDecimal::max);
    }

    /** By how much {@code a} is more than {@code b}, for the keys where it is. */
    public static Map<String, BigDecimal> excess(Map<String, BigDecimal> a, Map<String, BigDecimal> b) {
        var excess = new TreeMap<>(a);
        excess.replaceAll((key, amount) -> amount.subtract(get(b, key)));
        excess.values().removeIf(amount -> amount.signum() <= 0);
        return excess;
    }

    public static Map<String, BigDecimal> only(Map<String, BigDecimal> amounts, Set<String> keys) {
        var kept = new TreeMap<>(amounts);
        kept.keySet().retainAll(keys);
        return kept;
    }

    /** As the API server lists them in a refusal. */
    static String list(Map<String, BigDecimal> amounts, Set<String> keys) {
        return keys.stream()
                .sorted()
                .map(key -> key + "=" + text(key, get(amounts, key)))
                .collect(joining(","));
    }

    public static boolean isBytes(String key) {
        return key.matches("(requests[.]|limits[.])?(memory|ephemeral-storage|hugepages-.*)|(.*/)?requests[.]storage");
    }

    private static Map<String, BigDecimal> merge(
            Map<String, BigDecimal> a, Map<String, BigDecimal> b, BinaryOperator<BigDecimal> both) {
        var merged = new TreeMap<>(a);
        b.forEach((key, amount) -> merged.merge(key, amount, both));
        return merged;
    }
}
