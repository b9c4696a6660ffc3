package io.shadowheap.demo;

import java.util.List;
import java.util.zip.CRC32;

/**
 * Handles requests, with one of each memory habit: {@link PageRenderer} makes garbage that dies young,
 * {@link SessionCache} is promoted just before it dies, {@link OrderLog} leaks, and {@link PriceList} is huge.
 */
final class Shop {
    private final Catalog catalog = new Catalog();
    private final SessionCache sessions;
    private final OrderLog orders;

    /** Stands in for the network. */
    private final CRC32 sent = new CRC32();

    Shop(long heapBytes) {
        sessions = new SessionCache(heapBytes / 5);
        orders = new OrderLog(heapBytes / 5);
    }

    void handle(Request request) {
        SessionCache.Session session = sessions.open(request.visitor(), request.atMillis());
        List<Catalog.Offer> offers = catalog.search(request.category());
        Catalog.Product first = offers.get(0).product();
        session.viewed()[request.category()] = first.id();
        if (request.buys()) {
            orders.record(request.visitor(), first);
        }
        sent.update(PageRenderer.render(request.visitor(), offers));
    }

    void exportPriceList() {
        sent.update(PriceList.export(catalog.products()));
    }
}
