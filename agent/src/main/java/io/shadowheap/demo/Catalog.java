package io.shadowheap.demo;

import java.util.ArrayList;
import java.util.List;

/** The products, which live as long as the shop does. */
final class Catalog {
    static final int CATEGORIES = 50;
    private static final int PRODUCTS_PER_CATEGORY = 40;

    record Product(int id, String name, int priceCents) {}

    record Offer(Product product, String price) {}

    private final List<Product> products = new ArrayList<>();

    Catalog() {
        for (int id = 0; id < CATEGORIES * PRODUCTS_PER_CATEGORY; id++) {
            products.add(new Product(id, "Hand-thrown stoneware, no. " + id, 1000 + id * 37 % 9000));
        }
    }

    List<Product> products() {
        return products;
    }

    List<Offer> search(int category) {
        List<Offer> offers = new ArrayList<>();
        int first = category * PRODUCTS_PER_CATEGORY;
        for (Product product : products.subList(first, first + PRODUCTS_PER_CATEGORY)) {
            offers.add(new Offer(product, product.priceCents() / 100 + ".99 EUR"));
        }
        return offers;
    }
}
