package io.shadowheap.agent.support;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The one JSON dialect: records by their components, nulls written out, enums as {@link Words}. */
public final class Json {
    public static final Gson GSON = new GsonBuilder()
            .registerTypeAdapterFactory(new EnumsAsWords())
            // Sends map keys through their adapter too.
            .enableComplexMapKeySerialization()
            .serializeNulls()
            .disableJdkUnsafe()
            .create();

    private Json() {}

    private static final class EnumsAsWords implements TypeAdapterFactory {
        @Override
        public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
            if (!type.getRawType().isEnum()) {
                return null;
            }
            @SuppressWarnings("unchecked") // The raw type of an enum is the enum.
            T[] constants = (T[]) type.getRawType().getEnumConstants();
            return new TypeAdapter<T>() {
                @Override
                public void write(JsonWriter out, T constant) throws IOException {
                    out.value(Words.of((Enum<?>) constant));
                }

                @Override
                public T read(JsonReader in) throws IOException {
                    String word = in.nextString();
                    return Arrays.stream(constants)
                            .filter(constant -> Words.of((Enum<?>) constant).equals(word))
                            .findFirst()
                            .orElseThrow(() -> new JsonParseException("unknown " + word + " at " + in.getPath()));
                }
            }.nullSafe();
        }
    }
}
