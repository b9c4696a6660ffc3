package io.shadowheap.benchmarks.workloads;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The application that {@link RedeployingTomcat} deploys, in a class loader of its own each time. */
@WebServlet("/*")
public final class RowsServlet extends HttpServlet {
    /** The page that every served host must give. */
    public static String rows(String term, String category) {
        return IntStream.range(0, 40)
                .mapToObj(row -> term + " " + category + " " + row)
                .collect(Collectors.joining("\n"));
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.getWriter().write(rows(request.getParameter("q"), request.getParameter("category")));
    }
}
