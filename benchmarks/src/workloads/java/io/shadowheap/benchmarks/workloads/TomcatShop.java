package io.shadowheap.benchmarks.workloads;

import java.io.BufferedReader;
import java.io.IOException;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.startup.Tomcat;

/** Serves {@link ShopServlet} on loopback while {@link ShopLoad} visits it from another process. */
final class TomcatShop {
    private TomcatShop() {}

    static long serveUntilLine(BufferedReader input) throws IOException, LifecycleException {
        var tomcat = new Tomcat();
        tomcat.setBaseDir("tomcat");
        var connector = new Connector();
        connector.setProperty("address", "127.0.0.1");
        connector.setPort(0);
        tomcat.setConnector(connector);
        Context context = tomcat.addContext("", null);
        var shop = new ShopServlet();
        Tomcat.addServlet(context, "shop", shop).addMapping("/*");
        tomcat.start();
        try {
            System.out.println(WorkloadMain.LISTENING + connector.getLocalPort());
            input.readLine();
            return shop.checksum();
        } finally {
            tomcat.stop();
            tomcat.destroy();
        }
    }
}
