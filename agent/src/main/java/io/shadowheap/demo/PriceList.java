package io.shadowheap.demo;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Builds a whole export in one buffer, which is humongous to G1. */
final class PriceList {
    private static final int RECORD_BYTES = 1280;

    private PriceList() {}

    static byte[] export(List<Catalog.Product> products) {
        ByteBuffer file = ByteBuffer.allocate(products.size() * RECORD_BYTES);
        for (Catalog.Product product : products) {
            file.position(product.id() * RECORD_BYTES);
            file.putInt(product.priceCents()).put(product.name().getBytes(StandardCharsets.UTF_8));
        }
        return file.array();
    }
}
