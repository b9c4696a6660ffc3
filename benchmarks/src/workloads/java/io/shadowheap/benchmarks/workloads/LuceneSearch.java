package io.shadowheap.benchmarks.workloads;

import java.io.IOException;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;

/** Indexes and searches by turns. Indexing buffers live until a flush, and segments until a merge. */
final class LuceneSearch {
    private static final int BATCHES = 8;
    private static final int DOCUMENTS_PER_BATCH = 2_000;
    private static final int DOCUMENTS_KEPT = 20_000;
    private static final int QUERIES_PER_BATCH = 400;

    private LuceneSearch() {}

    static long run(double scale) throws IOException {
        var inputs = new Inputs(2);
        var config = new IndexWriterConfig(new StandardAnalyzer()).setMergeScheduler(new SerialMergeScheduler());
        long checksum = 0;
        try (var directory = new ByteBuffersDirectory();
                var writer = new IndexWriter(directory, config)) {
            for (int batch = 0; batch < BATCHES * scale; batch++) {
                for (int i = 0; i < DOCUMENTS_PER_BATCH; i++) {
                    String id = Integer.toString((batch * DOCUMENTS_PER_BATCH + i) % DOCUMENTS_KEPT);
                    var document = new Document();
                    document.add(new StringField("id", id, Field.Store.YES));
                    document.add(new TextField("body", inputs.words(20 + inputs.below(80)), Field.Store.YES));
                    writer.updateDocument(new Term("id", id), document);
                }
                try (var reader = DirectoryReader.open(writer)) {
                    checksum = 31 * checksum + search(new IndexSearcher(reader), inputs);
                }
            }
        }
        return checksum;
    }

    private static long search(IndexSearcher searcher, Inputs inputs) throws IOException {
        long checksum = 0;
        for (int i = 0; i < QUERIES_PER_BATCH; i++) {
            for (ScoreDoc hit : searcher.search(query(inputs), 3).scoreDocs) {
                checksum += searcher.storedFields().document(hit.doc).get("id").hashCode();
            }
        }
        return checksum;
    }

    private static Query query(Inputs inputs) {
        return switch (inputs.below(4)) {
            case 0 -> new FuzzyQuery(new Term("body", inputs.word()), 1);
            case 1 -> new PhraseQuery("body", inputs.word(), inputs.word());
            default ->
                new BooleanQuery.Builder()
                        .add(new TermQuery(new Term("body", inputs.word())), BooleanClause.Occur.MUST)
                        .add(new TermQuery(new Term("body", inputs.word())), BooleanClause.Occur.SHOULD)
                        .build();
        };
    }
}
