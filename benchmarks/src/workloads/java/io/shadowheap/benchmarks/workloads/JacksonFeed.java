package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** A feed of orders, written, bound and read as trees. Batches wait for an export; each customer's latest stays. */
final class JacksonFeed {
    private static final int ORDERS = 120_000;
    private static final int ORDERS_PER_EXPORT = 2_500;
    private static final int CUSTOMERS = 5_000;

    record Line(String product, int quantity, long cents, List<String> tags) {}

    record Order(int id, int customer, String note, List<Line> lines) {}

    private JacksonFeed() {}

    static long run(double scale) throws IOException {
        var inputs = new Inputs(3);
        var mapper = new ObjectMapper();
        var latestByCustomer = new HashMap<Integer, Order>();
        var batch = new ArrayList<Order>();
        long checksum = 0;
        for (int id = 0; id < ORDERS * scale; id++) {
            String json = mapper.writeValueAsString(order(id, inputs));
            JsonNode tree = mapper.readTree(json);
            checksum += tree.findValuesAsString("product").hashCode();
            Order order = mapper.readValue(json, Order.class);
            batch.add(order);
            if (id % 50 == 0) {
                latestByCustomer.put(order.customer(), order);
            }
            if (batch.size() == ORDERS_PER_EXPORT) {
                checksum += mapper.writeValueAsBytes(batch).length;
                batch.clear();
            }
        }
        return checksum + latestByCustomer.size();
    }

    private static Order order(int id, Inputs inputs) {
        var lines = new ArrayList<Line>();
        for (int i = inputs.below(16); i >= 0; i--) {
            List<String> tags = List.of(inputs.word(), inputs.word());
            lines.add(new Line(inputs.words(3), 1 + inputs.below(9), inputs.below(100_000), tags));
        }
        return new Order(id, inputs.skewedBelow(CUSTOMERS), inputs.words(12), lines);
    }
}
