package dev.tenantry.console;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The one browser that all of the console's tests share. Playwright takes one thread at a time, hence the lock. */
@ResourceLock("chromium")
@ExtendWith(Chromium.Needed.class)
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Chromium {
    final class Needed implements ExecutionCondition {
        private static final Optional<Path> PROGRAM = Stream.of(
                        System.getenv("PATH").split(":"))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();

        private static Browser browser;

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            if (PROGRAM.isPresent()) {
                return ConditionEvaluationResult.enabled("Chromium is there");
            }
            String why = "SKIPPED: " + context.getDisplayName()
                    + " needs chromium on PATH, so the console is NOT tested in a browser";
            System.err.println("\n*** " + why + " ***\n");
            return ConditionEvaluationResult.disabled(why);
        }

        static synchronized Browser browser() {
            if (browser == null) {
                var playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
                browser = playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions()
                                .setExecutablePath(PROGRAM.orElseThrow())
                                .setArgs(List.of(
                                        "--disable-gpu",
                                        "--disable-quic",
                                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
            }
            return browser;
        }
    }
}
