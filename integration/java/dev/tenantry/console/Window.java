package dev.tenantry.console;

import static dev.tenantry.testing.Cluster.CLUSTER;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.tenantry.gateway.Account;
import dev.tenantry.gateway.SharedReplica;
import dev.tenantry.runtime.kubeconfig.Kubeconfig;
import dev.tenantry.testing.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One person's browser at a console. Closing it fails if a script has thrown, or the content security policy has had to step in. */
final class Window implements AutoCloseable {
    private static final double PATIENCE_MILLIS = 1000.0 * Integer.getInteger("patience", 90);

    private static LocalConsole ofAdmin;
    private static String inCluster;

    private final BrowserContext context;
    private final Page page;
    private final String origin;
    private final List<String> complaints = new ArrayList<>();

    private Window(String address, Map<String, String> headers) {
        context = Chromium.Needed.browser()
                .newContext(new Browser.NewContextOptions()
                        .setIgnoreHTTPSErrors(true)
                        .setExtraHTTPHeaders(headers));
        context.setDefaultTimeout(PATIENCE_MILLIS);
        page = context.newPage();
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> Optional.of(message.text())
                .filter(text -> text.contains("Content Security Policy"))
                .ifPresent(complaints::add));
        origin = address.replaceFirst("/[?].*", "");
        // Not the first page, which is slow to make in a cluster that all tests fill.
        page.navigate(address.replace("/?", "/icon.svg?"));
    }

    static synchronized Window ofAdmin() {
        if (ofAdmin == null) {
            ofAdmin = local(CLUSTER.controlPlane().kubeconfig());
        }
        return at(ofAdmin);
    }

    static LocalConsole local(Path kubeconfig) {
        return new LocalConsole(() -> Kubeconfig.load(kubeconfig, Map.of()).connect(), 0);
    }

    static Window at(LocalConsole console) {
        return new Window(console.address(), Map.of());
    }

    /** At the console in the cluster, with the header that a proxy would add. */
    static synchronized Window of(Account account) {
        if (inCluster == null) {
            inCluster = SharedReplica.common().serveConsole(List.of());
        }
        return new Window(inCluster + "/?", Map.of("Authorization", "Bearer " + account.token()));
    }

    Page page() {
        return page;
    }

    Window open(String path) {
        page.navigate(origin + path);
        return this;
    }

    Window follow(String link) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(link).setExact(true))
                .last()
                .click();
        page.waitForLoadState();
        return this;
    }

    Window fill(String field, String text) {
        page.locator("#field-" + field).fill(text);
        return this;
    }

    Window choose(String field, String option) {
        page.locator("#field-" + field).selectOption(option);
        return this;
    }

    String valueOf(String field) {
        return page.locator("#field-" + field).inputValue();
    }

    /** Returns once the answer is shown. */
    Window press(String button) {
        button(button).click();
        page.waitForFunction("() => !document.querySelector('[aria-busy=true]')");
        page.waitForLoadState();
        return this;
    }

    /** The content of the file that a button or link gives. */
    String download(String name) {
        return Corpus.read(page.waitForDownload(() -> button(name)
                        .or(page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name)))
                        .click())
                .path());
    }

    /** Waits for each of them, without a reload. */
    Window shows(String... texts) {
        Stream.of(texts)
                .forEach(text -> PlaywrightAssertions.assertThat(page.locator("body"))
                        .containsText(text, new LocatorAssertions.ContainsTextOptions().setTimeout(PATIENCE_MILLIS)));
        return this;
    }

    Window stopsShowing(String text) {
        PlaywrightAssertions.assertThat(page.locator("body"))
                .not()
                .containsText(text, new LocatorAssertions.ContainsTextOptions().setTimeout(PATIENCE_MILLIS));
        return this;
    }

    /** Anywhere in the page's source. */
    Window lacks(String... texts) {
        assertThat(page.content()).doesNotContain(texts);
        return this;
    }

    List<String> texts(String selector) {
        return page.locator(selector).allInnerTexts();
    }

    List<String> actions() {
        return texts(".heading .button");
    }

    /** By axe's rules in the light, and in the dark on a phone, where nothing may stick out. */
    Window isAccessible() {
        assertThat(faults()).as(page.url()).isEmpty();
        page.setViewportSize(360, 700);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertThat(faults()).as(page.url() + ", dark and narrow").isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as(page.url())
                .isEqualTo(360);
        page.setViewportSize(1280, 720);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.LIGHT));
        return this;
    }

    @Override
    public void close() {
        context.close();
        assertThat(complaints).isEmpty();
    }

    private Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private List<?> faults() {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(Axe.SCRIPT);
        }
        return (List<?>)
                page.evaluate(
                        "axe.run({resultTypes: ['violations']}).then(found => found.violations.map(each => each.id + ': ' + each.nodes[0].html))");
    }

    private static final class Axe {
        static final String SCRIPT = read();

        private static String read() {
            try (InputStream in = Window.class.getResourceAsStream("/axe.min.js")) {
                return new String(in.readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
