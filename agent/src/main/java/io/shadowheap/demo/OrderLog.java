package io.shadowheap.demo;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The leak: receipts wait here for a mailer that nobody wrote. */
final class OrderLog {
    private static final int RECEIPT_BYTES = 1024;

    private final List<byte[]> unsent = new ArrayList<>();
    private final long maxReceipts;

    OrderLog(long maxBytes) {
        maxReceipts = maxBytes / RECEIPT_BYTES;
    }

    void record(long visitor, Catalog.Product product) {
        // A real leak ends in OutOfMemoryError. This one starts over, so that the demo can be left running.
        if (unsent.size() >= maxReceipts) {
            unsent.clear();
        }
        byte[] receipt = new byte[RECEIPT_BYTES];
        ByteBuffer.wrap(receipt).putLong(visitor).putInt(product.id()).putInt(product.priceCents());
        unsent.add(receipt);
    }
}
