package io.shadowheap.demo;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Allocates the most and matters the least: all of it is dead before the next collection. */
final class PageRenderer {
    private PageRenderer() {}

    static byte[] render(long visitor, List<Catalog.Offer> offers) {
        StringBuilder html = new StringBuilder("<h1>Welcome, visitor " + visitor + "</h1><ul>");
        for (Catalog.Offer offer : offers) {
            html.append("<li><a href=\"/products/").append(offer.product().id()).append("\">");
            html.append(offer.product().name()).append("</a> ").append(offer.price());
        }
        return html.append("</ul>").toString().getBytes(StandardCharsets.UTF_8);
    }
}
