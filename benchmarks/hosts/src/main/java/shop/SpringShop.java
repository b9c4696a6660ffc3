package shop;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Serves rows on virtual threads until its input ends. Its handler needs the names of its parameters. */
@SpringBootApplication
@RestController
public class SpringShop {
    public static void main(String[] args) throws IOException {
        try (var context = SpringApplication.run(SpringShop.class, args)) {
            System.out.println("listening " + context.getEnvironment().getProperty("local.server.port"));
            System.in.readAllBytes();
        }
    }

    @GetMapping({"/search", "/checkout"})
    String rows(@RequestParam int category, @RequestParam String q) throws InterruptedException {
        if (!Thread.currentThread().toString().startsWith("VirtualThread")) {
            throw new IllegalStateException("virtual threads need Java 21 or later");
        }
        // Gives up the carrier, as a call to a database would.
        Thread.sleep(1);
        return IntStream.range(0, 40)
                .mapToObj(row -> q + " " + category + " " + row)
                .collect(Collectors.joining("\n"));
    }
}
