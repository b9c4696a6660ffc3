package io.shadowheap.benchmarks.workloads;

import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Builds one large document after another with the JDK's DOM, whose nodes all point at parent and siblings. */
final class DomCatalogues {
    private static final int DOCUMENTS = 260;

    private DomCatalogues() {}

    static long run(double scale) throws ParserConfigurationException {
        var inputs = new Inputs(10);
        DocumentBuilder builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        long checksum = 0;
        for (int i = 0; i < DOCUMENTS * scale; i++) {
            Document document = builder.newDocument();
            Node root = document.appendChild(document.createElement("catalogue"));
            for (int items = 1_000 + inputs.below(10_000); items > 0; items--) {
                Element item = document.createElement("item");
                item.setAttribute("name", inputs.words(2));
                item.appendChild(document.createElement("text")).setTextContent(inputs.words(12));
                root.appendChild(item);
            }
            checksum += root.getTextContent().hashCode();
        }
        return checksum;
    }
}
