package io.shadowheap.benchmarks.workloads;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.FutureTask;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.startup.ContextConfig;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.scan.StandardJarScanner;

/**
 * Deploys a new version of its application twice a second until its input ends, and undeploys the old ones. It exits
 * with 1 if their class loaders are not collected.
 */
public final class RedeployingTomcat {
    /** Old versions stay long enough to finish the requests that reached them. */
    private static final int VERSIONS_KEPT = 5;

    private static final int COLLECTIONS = 20;

    private final Tomcat tomcat = new Tomcat();
    private final Path application = Path.of("application").toAbsolutePath();
    private final Deque<Context> deployed = new ArrayDeque<>();
    private final List<WeakReference<ClassLoader>> undeployed = new ArrayList<>();

    private RedeployingTomcat() {}

    public static void main(String[] args) throws Exception {
        var host = new RedeployingTomcat();
        host.start();
        var input = new FutureTask<>(System.in::readAllBytes);
        new Thread(input).start();
        for (int version = 1; !input.isDone() || host.undeployed.isEmpty(); version++) {
            host.deploy(version);
            Thread.sleep(500);
        }
        long leaked = host.leakedLoaders();
        System.out.println(host.undeployed.size() + " versions undeployed, " + leaked + " not collected");
        System.exit(leaked == 0 ? 0 : 1);
    }

    private void start() throws IOException, LifecycleException {
        String servlet = RowsServlet.class.getName().replace('.', '/') + ".class";
        Path file = application.resolve("WEB-INF/classes").resolve(servlet);
        Files.createDirectories(requireNonNull(file.getParent()));
        try (InputStream in = requireNonNull(ClassLoader.getSystemResourceAsStream(servlet))) {
            Files.write(file, in.readAllBytes());
        }
        tomcat.setBaseDir("tomcat");
        tomcat.setPort(0);
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        deploy(0);
        tomcat.start();
        System.out.println(WorkloadMain.LISTENING + tomcat.getConnector().getLocalPort());
    }

    private void deploy(int version) {
        var context = new StandardContext();
        String number = String.format(Locale.ROOT, "%06d", version);
        context.setName("##" + number);
        context.setPath("");
        context.setWebappVersion(number);
        context.setDocBase(application.toString());
        var config = new ContextConfig();
        config.setDefaultWebXml(tomcat.noDefaultWebXmlPath());
        context.addLifecycleListener(config);
        var scanner = new StandardJarScanner();
        scanner.setScanClassPath(false);
        context.setJarScanner(scanner);
        tomcat.getHost().addChild(context);
        deployed.add(context);
        if (deployed.size() > VERSIONS_KEPT) {
            undeployed.add(new WeakReference<>(deployed.getFirst().getLoader().getClassLoader()));
            tomcat.getHost().removeChild(deployed.removeFirst());
        }
    }

    private long leakedLoaders() throws InterruptedException {
        for (int i = 0; i < COLLECTIONS && undeployed.stream().anyMatch(loader -> loader.get() != null); i++) {
            System.gc();
            Thread.sleep(250);
        }
        return undeployed.stream().filter(loader -> loader.get() != null).count();
    }
}
