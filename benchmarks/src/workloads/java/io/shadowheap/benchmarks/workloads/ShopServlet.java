package io.shadowheap.benchmarks.workloads;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/** A catalogue that stays, pages that last for a request, and sessions that last until checkout. */
final class ShopServlet extends HttpServlet {
    static final int CATEGORIES = 200;
    private static final int PRODUCTS_PER_CATEGORY = 100;
    private static final int PRODUCTS_PER_PAGE = 40;

    private record Product(String name, String description, int cents) {}

    private final List<List<Product>> catalogue = new ArrayList<>();
    private final LongAdder checksum = new LongAdder();

    ShopServlet() {
        var inputs = new Inputs(6);
        for (int category = 0; category < CATEGORIES; category++) {
            catalogue.add(Stream.generate(() -> new Product(inputs.words(3), inputs.words(25), inputs.below(50_000)))
                    .limit(PRODUCTS_PER_CATEGORY)
                    .toList());
        }
    }

    /** A sum, so that the order in which requests arrive does not matter. */
    long checksum() {
        return checksum.sum();
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        HttpSession session = request.getSession();
        String term = request.getParameter("q");
        List<String> rows = catalogue.get(Integer.parseInt(request.getParameter("category"))).stream()
                .sorted(Comparator.comparing(
                                (Product product) -> !product.description().contains(term))
                        .thenComparingInt(Product::cents))
                .limit(PRODUCTS_PER_PAGE)
                .map(product -> row(product, term))
                .toList();
        session.setAttribute("viewed " + request.getQueryString(), List.copyOf(rows.subList(0, 4)));
        int viewed = Collections.list(session.getAttributeNames()).size();
        String page = "<h1>" + viewed + " viewed</h1><table>" + String.join("\n", rows) + "</table>";
        session.setAttribute("last rows", rows);
        session.setAttribute("last page", page);
        if (request.getPathInfo().equals("/checkout")) {
            session.invalidate();
        }
        checksum.add(page.hashCode());
        response.setContentType("text/html;charset=UTF-8");
        response.getWriter().write(page);
    }

    private static String row(Product product, String term) {
        String description = product.description().replace(term, "<b>" + term + "</b>");
        return String.format(
                Locale.ROOT,
                "<tr><td>%s</td><td>%s</td><td>%d.%02d €</td></tr>",
                product.name().toUpperCase(Locale.ROOT),
                description,
                product.cents() / 100,
                product.cents() % 100);
    }
}
