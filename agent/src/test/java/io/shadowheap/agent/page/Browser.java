package io.shadowheap.agent.page;

import static io.shadowheap.agent.testing.Waits.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.shadowheap.agent.testing.Needs;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** The Chromium on the PATH, headless. Selenium is told where both programs are, so it downloads nothing. */
public final class Browser implements AutoCloseable {
    private static final String INSTALL = "install Chromium and its driver (apt-get install chromium chromium-driver)";

    private static final int PHONE_PIXELS = 360;

    private final ChromeDriver driver;

    public Browser() {
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium", INSTALL).toFile())
                // The sandbox does not start as root, which CI often is.
                .addArguments("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-gpu");
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Needs.program("chromedriver", INSTALL).toFile())
                        .build(),
                options);
        driver.manage().window().setSize(new Dimension(1400, 1000));
    }

    /** Opens a page with an empty console. */
    public void open(URI page) {
        driver.get("about:blank");
        console();
        driver.get(page.toString());
    }

    /** Narrows the window to a phone's, and leaves it so. */
    public void assertFitsAPhone() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", PHONE_PIXELS, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
        eventually(() -> assertThat((Long) script("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(PHONE_PIXELS));
    }

    /** The URL of everything that the page has loaded. */
    @SuppressWarnings("unchecked")
    public List<String> resources() {
        return (List<String>) script("return performance.getEntriesByType('resource').map(e => e.name)");
    }

    /** The text of each visible match, all read at one moment. */
    @SuppressWarnings("unchecked")
    public List<String> texts(String selector) {
        return (List<String>) script(
                "return [...document.querySelectorAll(arguments[0])]"
                        + ".filter(e => e.checkVisibility()).map(e => e.textContent)",
                selector);
    }

    public String text(String selector) {
        return String.join("\n", texts(selector));
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public Object script(String code, Object... arguments) {
        return driver.executeScript(code, arguments);
    }

    /** The warnings and errors since the last call. */
    public List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
