package dev.tenantry.model.admission;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.cel.common.CelException;
import dev.cel.common.CelOptions;
import dev.cel.common.values.NullValue;
import dev.cel.extensions.CelExtensions;
import dev.cel.parser.CelParser;
import dev.cel.parser.CelParserFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeFactory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Evaluates CEL without an API server. Of Kubernetes' own functions it has only those that Tenantry's expressions use. */
public final class CelExpression {
    /** The API server has a budget too, so an expression that needs more could not have run there either. */
    private static final int MOST_ITERATIONS = 1_000_000;

    private static final CelOptions OPTIONS = CelOptions.current()
            .enableOptionalSyntax(true)
            .enableHeterogeneousNumericComparisons(true)
            .comprehensionMaxIterations(MOST_ITERATIONS)
            .build();
    private static final CelParser PARSER = CelParserFactory.standardCelParserBuilder()
            .setOptions(OPTIONS)
            .setStandardMacros(CelStandardMacro.STANDARD_MACROS)
            .addLibraries(CelExtensions.optional(), CelExtensions.comprehensions())
            .build();
    private static final CelRuntime RUNTIME = CelRuntimeFactory.plannerRuntimeBuilder()
            .setOptions(OPTIONS)
            .addLibraries(
                    CelExtensions.optional(),
                    CelExtensions.comprehensions(),
                    CelExtensions.strings(),
                    CelExtensions.sets())
            .addFunctionBindings(CelFunctionBinding.fromOverloads(
                    "find", CelFunctionBinding.from("string_find", String.class, String.class, CelExpression::find)))
            .build();

    private final CelRuntime.Program program;

    /** The expression is not CEL, uses what is not known here, or fails on these values. */
    public static final class Failed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failed(CelException cause) {
            super(String.valueOf(cause.getMessage()).lines().findFirst().orElse(""), cause);
        }
    }

    public CelExpression(String source) {
        try {
            program = RUNTIME.createProgram(PARSER.parse(source).getAst());
        } catch (CelException e) {
            throw new Failed(e);
        }
    }

    public static Optional<String> syntaxError(String source) {
        return PARSER.parse(source).getErrors().stream().findFirst().map(issue -> issue.getMessage());
    }

    /** The values are those of {@link #valueOf}. */
    public Object evaluate(Map<String, ?> variables) {
        try {
            return program.eval(variables);
        } catch (CelException e) {
            throw new Failed(e);
        }
    }

    public static Object valueOf(JsonNode json) {
        if (json.isObject()) {
            var map = new LinkedHashMap<String, Object>();
            json.properties().forEach(field -> map.put(field.getKey(), valueOf(field.getValue())));
            return map;
        }
        if (json.isIntegralNumber()) {
            return json.asLong();
        }
        return switch (json.getNodeType()) {
            case ARRAY -> json.valueStream().map(CelExpression::valueOf).toList();
            case NUMBER -> json.asDouble();
            case BOOLEAN -> json.asBoolean();
            case STRING -> json.asText();
            default -> NullValue.NULL_VALUE;
        };
    }

    private static String find(String text, String regex) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        return matcher.find() ? matcher.group() : "";
    }
}
