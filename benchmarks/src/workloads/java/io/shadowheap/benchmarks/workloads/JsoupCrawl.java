package io.shadowheap.benchmarks.workloads;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Parses pages into trees linked both ways, so that one promoted node holds its whole page. */
public final class JsoupCrawl {
    private static final int PAGES = 2_800;
    private static final int PAGES_KEPT = 12;
    private static final int LINKS_KEPT = 30_000;

    private JsoupCrawl() {}

    static long run(double scale) {
        var inputs = new Inputs(8);
        var recentPages = new Window<Document>(PAGES_KEPT);
        var frontier = new Window<String>(LINKS_KEPT);
        long checksum = 0;
        for (int i = 0; i < PAGES * scale; i++) {
            Document page = Jsoup.parse(html(inputs));
            for (Element link : page.select("article > p a[href]")) {
                frontier.add(link.attr("href"));
            }
            page.select("aside").remove();
            recentPages.add(page);
            checksum += recentPages.oldest().outerHtml().hashCode()
                    + (long) frontier.oldest().hashCode();
        }
        return checksum;
    }

    public static String html(Inputs inputs) {
        var html = new StringBuilder("<!doctype html><title>" + inputs.words(4) + "</title>");
        for (int article = 10 + inputs.skewedBelow(400); article > 0; article--) {
            html.append("<article class=" + inputs.wordAmong(20) + "><h2>" + inputs.words(4) + "</h2>");
            html.append("<p>" + inputs.words(20) + " <a href=/" + inputs.word() + ">" + inputs.words(2) + "</a>");
            html.append("<ul><li>" + inputs.words(3) + "<li><em>" + inputs.word() + "</em></ul>");
            html.append("<aside>" + inputs.words(5) + "</aside></article>");
        }
        return html.toString();
    }
}
