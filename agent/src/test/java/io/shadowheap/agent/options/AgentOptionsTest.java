package io.shadowheap.agent.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentOptionsTest {
    private static AgentOptions parse(String text) {
        return AgentOptions.parse(text, false);
    }

    @Test
    void noOptionsMeanTheMainJobOnLoopback() {
        AgentOptions options = parse("");

        assertThat(options.listen()).isEqualTo(new Listen("127.0.0.1", 7470, true));
        assertThat(options.capture()).isEqualTo(CaptureKind.SITES);
        assertThat(options.sampleBytes()).isNull();
        assertThat(options.jvmMetrics()).isTrue();
    }

    @Test
    void attachingAndRecordingPreferTheJvmSamplerUnlessTold() {
        assertThat(AgentOptions.parse("", true).capture()).isEqualTo(CaptureKind.JVM);
        assertThat(parse("record=a.rec").capture()).isEqualTo(CaptureKind.JVM);
        assertThat(AgentOptions.parse("record=a.rec,capture=sites", true).capture())
                .isEqualTo(CaptureKind.SITES);
    }

    @Test
    void onlyTheDefaultPortGivesWay() {
        assertThat(parse("port=7470").listen()).isEqualTo(new Listen("127.0.0.1", 7470, false));
        assertThat(parse("port=65535,").listen().port()).isEqualTo(65_535);
        assertThat(parse("port=off").listen()).isNull();
    }

    @Test
    void awkwardValuesArriveIntact() {
        assertThat(parse("record=C:\\a b\\out,port=0").record()).isEqualTo("C:\\a b\\out");
        assertThat(parse("record=\"C:\\a,b\\\",port=0").record()).isEqualTo("C:\\a,b\\");
        assertThat(parse("application=a=b").application()).isEqualTo("a=b");
        assertThat(parse("application=\"\"\"a\"\", b\"").application()).isEqualTo("\"a\", b");
        assertThat(parse("host=[::1]").listen().host()).isEqualTo("::1");
        assertThat(parse("host=my-host.example").listen().host()).isEqualTo("my-host.example");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void upperCaseReadsAlikeInEveryLocale(String locale) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(locale));
        try {
            assertThat(parse("CAPTURE=SITES,sample=64K,port=OFF,JVM_METRICS=OFF,APPLICATION=SHIP,tmpdir=x"))
                    .isEqualTo(parse("capture=sites,sample=65536,port=off,jvm_metrics=off,application=SHIP,tmpdir=x"));
            assertThat(parse("sample=ALL").sampleBytes()).isZero();
        } finally {
            Locale.setDefault(before);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            prot=1               | 'prot' is not an option
            port                 | 'port' is not key=value
            application=a,b      | 'b' is not key=value
            port=                | port has no value
            application=""       | application has no value
            port=1,port=2        | port is given twice
            port=65536           | port=65536 is not a port
            port=-1              | port=-1 is not a port
            port=٨٠              | port=٨٠ is not a port
            sample=64q           | sample=64q is not a size
            sample=-64k          | sample=-64k is not a size
            sample=0             | sample=0 is not a size
            sample=2g            | sample=2g is not a size
            capture=all          | capture=all is not a choice; use capture=sites or capture=jvm
            jvm_metrics=yes      | jvm_metrics=yes is not a choice
            application="a       | the quotes of application do not close
            application="a"b     | the quotes of application do not close
            """)
    void aBadOptionIsNamed(String text, String line) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(BadOptionException.class)
                .hasMessageStartingWith(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            com.shop.Main --password x/y           | lib/a.jar:lib/b.jar    | com.shop.Main
            /my tools/shop app.jar --key other.jar | /my tools/shop app.jar | shop app.jar
            shop.war                               | shop.war               | shop.war
            shop/com.shop.Main secret              | ''                     | com.shop.Main
            ''                                     | ''                     | java
            """)
    void theApplicationIsNamedWithoutItsArguments(String command, String classPath, String name) {
        assertThat(ApplicationName.of(command, classPath)).isEqualTo(name);
    }
}
