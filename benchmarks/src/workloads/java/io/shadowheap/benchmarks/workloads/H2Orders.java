package io.shadowheap.benchmarks.workloads;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** An in-memory order book. Customers stay, orders are purged after a while, and B-tree pages are copied on write. */
final class H2Orders {
    private static final int CUSTOMERS = 5_000;
    private static final int ORDERS = 75_000;
    private static final int ORDERS_KEPT = 10_000;

    private H2Orders() {}

    static long run(double scale) throws SQLException {
        var inputs = new Inputs(1);
        long checksum = 0;
        try (Connection db = DriverManager.getConnection("jdbc:h2:mem:")) {
            update(db, "create table customer(id int primary key, name varchar, balance bigint)");
            update(db, "create table orders(id int primary key, customer int, cents int, note varchar)");
            update(db, "create index by_customer on orders(customer)");
            db.setAutoCommit(false);
            for (int id = 0; id < CUSTOMERS; id++) {
                update(db, "insert into customer values(?, ?, 0)", id, inputs.words(2));
            }
            for (int id = 0; id < ORDERS * scale; id++) {
                int customer = inputs.below(CUSTOMERS);
                int cents = inputs.below(10_000);
                update(db, "insert into orders values(?, ?, ?, ?)", id, customer, cents, inputs.words(20));
                update(db, "update customer set balance = balance + ? where id = ?", cents, customer);
                update(db, "delete from orders where id = ?", id - ORDERS_KEPT);
                checksum += query(db, "select note from orders where customer = ? order by id desc", customer);
                if (id % 20 == 0) {
                    db.commit();
                }
                if (id % 1_000 == 0) {
                    checksum += query(
                            db,
                            "select c.name || sum(o.cents) from orders o join customer c on c.id = o.customer"
                                    + " group by c.id, c.name order by sum(o.cents) desc, c.id limit ?",
                            50);
                }
            }
        }
        return checksum;
    }

    private static void update(Connection db, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = db.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.executeUpdate();
        }
    }

    private static long query(Connection db, String sql, int value) throws SQLException {
        try (PreparedStatement statement = db.prepareStatement(sql)) {
            statement.setInt(1, value);
            long checksum = 0;
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    checksum = 31 * checksum + rows.getString(1).hashCode();
                }
            }
            return checksum;
        }
    }
}
